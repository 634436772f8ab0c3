(* Real numbers that an equation defines, and their enclosures. *)

From Coq Require Import Reals Lra.
From Coquelicot Require Import Coquelicot.
From Memcap Require Import Witness.

(* The unique x in the domain with f x = y. root_between proves existence and uniqueness wherever a root is used. *)
Definition root (domain : R -> Prop) (f : R -> R) (y : R) : R := iota (fun x => domain x /\ f x = y).

Definition is_interval (domain : R -> Prop) := forall a b x, domain a -> domain b -> a <= x <= b -> domain x.

Definition has_nonzero_slope (f : R -> R) x := exists slope, is_derive f x slope /\ slope <> 0.

Lemma slope_continuous f x : has_nonzero_slope f x -> continuity_pt f x.
Proof. intros (s & D & _). apply derivable_continuous_pt. exists s. now apply is_derive_Reals. Qed.

Lemma slope_injective domain f : is_interval domain -> (forall x, domain x -> has_nonzero_slope f x) ->
  forall a b, domain a -> domain b -> f a = f b -> a = b.
Proof.
  intros I S a b A B E.
  assert (S' : forall x, Rmin a b <= x <= Rmax a b -> has_nonzero_slope f x).
  { intros x X. apply S, (I (Rmin a b) (Rmax a b)); [now apply Rmin_case | now apply Rmax_case | exact X]. }
  destruct (MVT_gen f a b (Derive f)) as (c & C & M).
  - intros x X. destruct (S' x) as (s & D & _); [lra|]. apply Derive_correct. now exists s.
  - intros x X. now apply slope_continuous, S'.
  - destruct (S' c C) as (s & D & N). rewrite (is_derive_unique _ _ _ D) in M.
    apply (Rmult_eq_reg_l s); lra.
Qed.

Lemma root_between lo hi domain f y :
  is_interval domain -> (forall x, domain x -> has_nonzero_slope f x) -> domain lo -> domain hi -> lo < hi ->
  f lo < y < f hi \/ f hi < y < f lo -> lo <= root domain f y <= hi.
Proof.
  intros I S Lo Hi L Sign.
  assert (C : forall x, lo <= x <= hi -> continuity_pt (fun x => (f x - y) * (f hi - f lo)) x).
  { intros x X. assert (continuity_pt f x) by now apply slope_continuous, S, (I lo hi). reg. }
  destruct (Ranalysis5.IVT_interv _ lo hi C L) as (x & X & E); [nra | nra |].
  assert (F : f x = y) by (apply Rmult_integral in E; lra).
  assert (D : domain x) by now apply (I lo hi).
  unfold root. rewrite (iota_unique _ x); [exact X | | easy].
  intros z [Z G]. apply (slope_injective domain f I S); auto. lra.
Qed.
