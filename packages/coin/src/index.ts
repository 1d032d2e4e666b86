export { LabError } from '@lab/core';
