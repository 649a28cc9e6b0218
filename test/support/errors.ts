/** The error of this class that an action must throw. */
export function thrownBy(errorClass, action) {
  try {
    action();
  } catch (error) {
    if (error instanceof errorClass) return error;
    throw error;
  }
  throw new Error(`no ${errorClass.name} was thrown`);
}
