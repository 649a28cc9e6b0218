/**
 * Gives `count` zeroed arrays of one length, one a call, each starting with what it is given. They share
 * a buffer, because allocating one costs more than all else that is done for a small graph.
 */
export function carver(count: number, length: number): (start?: Int32Array) => Int32Array {
  const buffer = new ArrayBuffer(4 * count * length);
  let taken = 0;
  return (start) => {
    const array = new Int32Array(buffer, 4 * length * taken++, length);
    if (start !== undefined && start.length > 0) array.set(start);
    return array;
  };
}
