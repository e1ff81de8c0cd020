// Why a job cannot go on, as in Python's steps. words.js has the message for each kind.
export class Trouble extends Error {
  name = "Trouble";

  constructor(kind, facts = {}) {
    super(kind);
    this.kind = kind;
    this.facts = facts;
  }
}
