(* Entropy and mutual information in bits, for finite distributions. *)

From Memcap Require Export Finite.
From Memcap Require Import Enclosure.

(* A random variable maps an outcome to a vector. A list of variables stands for their joint value. *)
Definition variables T := list (T -> vector).

(* The weight of each joint value that the variables take. *)
Fixpoint joint_weights {T} (d : distribution T) (Xs : variables T) : list Z :=
  match Xs with
  | [] => [weight d]
  | X :: rest =>
      let labelled := image (fun o => (X o, o)) d in
      flat_map (fun x => joint_weights (image snd (given labelled (fun o => vector_eqb (fst o) x))) rest)
        (distinct (map (fun o => fst (snd o)) labelled))
  end.

Definition entropy {T} (d : distribution T) (Xs : variables T) :=
  - total (joint_weights d Xs) (fun w => let p := IZR w / IZR (weight d) in p * log2 p).

(* H(X|Y) and I(X;Y). *)
Definition conditional_entropy {T} (d : distribution T) (Xs Ys : variables T) := entropy d (Ys ++ Xs) - entropy d Ys.
Definition information {T} (d : distribution T) (Xs Ys : variables T) := entropy d Xs - conditional_entropy d Xs Ys.

(* Tactics. Nothing below needs trust. *)

Definition entropy_interval {T} (d : distribution T) (Xs : variables T) :=
  let whole := I.fromZ precision (weight d) in
  let add_term w s :=
    let p := I.div precision (I.fromZ precision w) whole in
    I.add precision (I.mul precision p (I.ln precision p)) s in
  I.div precision (fold_right add_term (I.fromZ precision 0) (joint_weights d Xs))
    (I.mul precision (I.fromZ precision (-1)) (I.ln precision (I.fromZ precision 2))).

Lemma encloses_entropy {T} (d : distribution T) Xs : encloses (entropy_interval d Xs) (entropy d Xs).
Proof.
  pose proof ln2_positive.
  replace (entropy d Xs)
    with (total (joint_weights d Xs) (fun w => IZR w / IZR (weight d) * ln (IZR w / IZR (weight d))) / (-1 * ln 2)).
  - apply encloses_div; [|auto with enclosure].
    induction (joint_weights d Xs); cbn [total fold_right]; auto 6 with enclosure.
  - unfold entropy, log2, total. induction (joint_weights d Xs) as [|w l IH]; cbn [fold_right]; [field; lra|].
    rewrite Ropp_plus_distr, <- IH. generalize (IZR w / IZR (weight d)). intros. field. lra.
Qed.

(* Replaces each entropy in the goal by a variable with numeric bounds. *)
Ltac enclose_entropies :=
  unfold information, conditional_entropy;
  repeat match goal with |- context [entropy ?d ?Xs] => enclose (encloses_entropy d Xs) end.

(* Replaces each entropy in the goal by its exact sum of logarithms. *)
Ltac expand_entropies :=
  unfold information, conditional_entropy, entropy;
  repeat match goal with |- context [joint_weights ?d ?Xs] =>
    let value := eval vm_compute in (joint_weights d Xs) in
    replace (joint_weights d Xs) with value by (vm_cast_no_check (eq_refl value))
  end;
  cbv beta iota zeta delta [total fold_right]; compute_integers.
