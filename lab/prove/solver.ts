/** z3, which is loaded on first use. Formulas reach it as SMT-LIB text. */
import type { Z3_ast, Z3_context, Z3_model, Z3Core } from 'z3-solver';
import { bitSort, symbolOf } from './encode.ts';

/** A bit-vector whose value is sought or given. */
export interface Unknown {
  readonly name: string;
  readonly width: number;
}

/** Values for a list of unknowns. */
export type Assignment = readonly bigint[];

export type Answer = Assignment | 'none' | 'undecided';

export interface Problem {
  readonly unknowns: readonly Unknown[];
  /** Declares any functions that the formula uses. */
  readonly declarations: string;
  readonly formula: string;
}

export interface Effort {
  /** In z3's own steps, so that a slow machine gives the same verdicts as a fast one. */
  readonly steps: number;
  /** Whether bit-vectors are solved as integers, which suits division. */
  readonly asIntegers?: boolean;
}

/** Some of z3's procedures count no steps for a long time. */
const SAFETY_TIMEOUT_MS = 30_000;
const INTEGER_BLASTING = 2;

function scriptOf({ unknowns, declarations, formula }: Problem): string {
  const constants = unknowns.map(({ name, width }) => `(declare-const ${symbolOf(name)} ${bitSort(width)})`);
  return `${constants.join('')}${declarations}(assert ${formula})`;
}

export class Solver {
  private readonly context: Z3_context;

  private constructor(
    private readonly z3: Z3Core,
    /** Ends z3's threads, which would keep the process alive. */
    readonly close: () => Promise<void>,
  ) {
    this.context = z3.mk_context(z3.mk_config());
  }

  static async load(): Promise<Solver> {
    const { init, killThreads } = await import('z3-solver');
    let isClosed = false;
    // A thread that is killed just as it finishes makes the runtime complain.
    const { Z3, em } = await init({ printErr: (text: string) => isClosed || console.error(text) });
    return new Solver(Z3, () => {
      isClosed = true;
      return killThreads(em);
    });
  }

  /** An assignment that makes the formula true, if there is one and z3 can tell. */
  async solve(problem: Problem, { steps, asIntegers }: Effort): Promise<Answer> {
    const { z3, context } = this;
    const solver = asIntegers ? z3.mk_simple_solver(context) : z3.mk_solver(context);
    z3.solver_inc_ref(context, solver);
    const settings = z3.mk_params(context);
    z3.params_inc_ref(context, settings);
    const limits = {
      rlimit: steps,
      timeout: SAFETY_TIMEOUT_MS,
      'bv.solver': asIntegers ? INTEGER_BLASTING : 0,
    };
    for (const [name, value] of Object.entries(limits)) {
      z3.params_set_uint(context, settings, z3.mk_string_symbol(context, name), value);
    }
    z3.solver_set_params(context, solver, settings);
    z3.params_dec_ref(context, settings);
    z3.solver_assert(context, solver, this.parse(problem));
    const status: number = await z3.solver_check(context, solver);
    const found = status > 0 && this.read(z3.solver_get_model(context, solver), problem.unknowns);
    z3.solver_dec_ref(context, solver);
    return found || (status < 0 ? 'none' : 'undecided');
  }

  /** The formula as a function of its unknowns. It is undefined where that hangs on a value left open. */
  evaluator(problem: Problem): (values: Assignment) => boolean | undefined {
    const { z3, context } = this;
    const formula = this.parse(problem);
    return (values) => {
      const model = z3.mk_model(context);
      z3.model_inc_ref(context, model);
      problem.unknowns.forEach((unknown, n) => {
        const declaration = z3.get_app_decl(context, z3.to_app(context, this.constantOf(unknown)));
        const value = z3.mk_numeral(context, String(values[n]), z3.mk_bv_sort(context, unknown.width));
        z3.add_const_interp(context, model, declaration, value);
      });
      const result = z3.model_eval(context, model, formula, false);
      const truth: number = result ? z3.get_bool_value(context, result) : 0;
      z3.model_dec_ref(context, model);
      return truth === 0 ? undefined : truth > 0;
    };
  }

  private parse(problem: Problem): Z3_ast {
    const { z3, context } = this;
    const formulas = z3.parse_smtlib2_string(context, scriptOf(problem), [], [], [], []);
    const error = z3.get_error_code(context);
    if (error) throw new Error(`z3: ${z3.get_error_msg(context, error)}`);
    // The list owns its formulas, and z3 would free it at the next call.
    z3.ast_vector_inc_ref(context, formulas);
    return z3.ast_vector_get(context, formulas, 0);
  }

  private constantOf({ name, width }: Unknown): Z3_ast {
    const { z3, context } = this;
    return z3.mk_const(context, z3.mk_string_symbol(context, name), z3.mk_bv_sort(context, width));
  }

  private read(model: Z3_model, unknowns: readonly Unknown[]): Assignment {
    const { z3, context } = this;
    z3.model_inc_ref(context, model);
    const values = unknowns.map((unknown) => {
      const value = z3.model_eval(context, model, this.constantOf(unknown), true);
      if (!value) throw new Error(`z3 gave no value for ${unknown.name}`);
      return BigInt(z3.get_numeral_string(context, value));
    });
    z3.model_dec_ref(context, model);
    return values;
  }
}
