(* The form of each theorem in this directory. It confirms the witness that a check in Go finds against one claim, with
   both sides computed from definitions of its own. Its name is the id of the claim, with _ for each of / . and -. *)

From Memcap Require Export Functions.

(* x is within a relative 5e-6 of the value that memcap prints. Rounding to six significant digits errs by no more. *)
Definition agrees_with (x printed : R) := Rabs (x - printed) <= Rabs printed * 5e-6.

(* The relation fails between the two sides. *)
Definition contradicts (relation : R -> R -> Prop) (left right : R) := ~ relation left right.

(* It fails, and the sides agree with the values that memcap prints. *)
Definition refutes relation (left right printed_left printed_right : R) :=
  contradicts relation left right /\ agrees_with left printed_left /\ agrees_with right printed_right.
