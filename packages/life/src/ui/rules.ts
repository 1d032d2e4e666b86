export { MissingRuleError } from '../rules/rule';
