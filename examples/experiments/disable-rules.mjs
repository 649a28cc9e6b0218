// Without one rule, and without a whole group of them. An experiment can be plain JavaScript.
export default { disableRules: ['fuse-multiply-add', 'comparisons'] };
