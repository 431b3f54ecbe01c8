"""One file for each rule, named after its code. Each defines `RULE`."""
