declare module "crazy8:rule-book" {
  const ruleBook: import("./protocol.js").RuleBook;
  export default ruleBook;
}
