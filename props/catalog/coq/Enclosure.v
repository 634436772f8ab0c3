(* Interval arithmetic inside recursive functions, for sums with too many terms for the interval tactic. It serves the
   proofs alone: nothing here needs trust. *)

From Interval Require Import Xreal Interval Float_full Primitive_ops.
From Memcap Require Import Finite.

Module I := FloatIntervalFull PrimitiveFloat.

Definition precision := PrimitiveFloat.PtoP 53.
Definition encloses (i : I.type) (x : R) := contains (I.convert i) (Xreal x).

Lemma encloses_IZR n : encloses (I.fromZ precision n) (IZR n).
Proof. apply I.fromZ_correct. Qed.

Lemma encloses_add i j x y : encloses i x -> encloses j y -> encloses (I.add precision i j) (x + y).
Proof. apply (I.add_correct precision i j (Xreal x) (Xreal y)). Qed.

Lemma encloses_mul i j x y : encloses i x -> encloses j y -> encloses (I.mul precision i j) (x * y).
Proof. apply (I.mul_correct precision i j (Xreal x) (Xreal y)). Qed.

Lemma encloses_div i j x y : encloses i x -> encloses j y -> encloses (I.div precision i j) (x / y).
Proof.
  intros X Y. generalize (I.div_correct precision i j _ _ X Y). unfold encloses. cbn [Xbind2]. unfold Xdiv'.
  destruct is_zero; [now destruct I.convert | easy].
Qed.

Lemma encloses_ln i x : encloses i x -> encloses (I.ln precision i) (ln x).
Proof.
  intros X. generalize (I.ln_correct precision i _ X). unfold encloses. cbn [Xbind]. unfold Xln'.
  destruct is_positive; [easy | now destruct I.convert].
Qed.

Create HintDb enclosure discriminated.
#[export] Hint Resolve encloses_IZR encloses_add encloses_mul encloses_div encloses_ln : enclosure.

(* From a proof of encloses i x, replaces x in the goal by a variable with numeric bounds. *)
Ltac enclose proof :=
  lazymatch type of proof with encloses ?i ?x =>
    let value := eval vm_compute in i in
    let bounds := fresh "bounds" in
    assert (bounds : encloses value x)
      by (refine (eq_ind i (fun j => encloses j x) proof value _); vm_cast_no_check (eq_refl value));
    revert bounds; generalize x; intros ? bounds;
    cbv -[IZR Rdiv Rle] in bounds
  end.
