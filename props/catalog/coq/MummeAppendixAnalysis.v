(* The integrals and series of Mumme's Appendix A. *)

From Coquelicot Require Import Coquelicot.
From Memcap Require Import Finite.

(* Proposition 4, for g(u) = u^2. *)

Definition g (u : R) := u ^ 2.

Theorem mumme_prop4_integral_chain :
  refutes Rle (Rabs (g 0 - g 1)) (RInt (fun u => Rabs (Derive g u)) 1 0) 1 (-1).
Proof.
  rewrite (RInt_ext _ (fun u => 2 * u)).
  - assert (-1.000001 <= RInt (fun u => 2 * u) 1 0 <= -0.999999) by integral.
    replace (Rabs (g 0 - g 1)) with 1 by (unfold g; rewrite Rabs_left; lra). refute.
  - intros u U. rewrite Rmin_right in U by lra.
    rewrite (is_derive_unique g u (2 * u)); [apply Rabs_pos_eq; lra | unfold g; auto_derive; [easy | ring]].
Qed.

(* Section A.3.1. *)

Definition paired_term (t : R) (i : nat) := t ^ i * (1 / (INR i + 2) - t / (INR i + 3)).

Lemma paired_series_telescopes t : 0 <= t < 1 -> is_series (paired_term t) (1 / 2).
Proof.
  intros T. change (is_lim_seq (sum_n (paired_term t)) (1 / 2)).
  apply (is_lim_seq_le_le (fun n => 1 / 2 - t ^ n) _ (fun _ => 1 / 2)); [| |apply is_lim_seq_const].
  - intros n. replace (sum_n _ n) with (1 / 2 - t ^ n * (t / (INR n + 3))).
    + pose proof (pos_INR n). pose proof (pow_le t n (proj1 T)).
      assert (0 <= t / (INR n + 3) <= 1) by (split; [apply Rle_div_r | apply Rle_div_l]; lra). nra.
    + rewrite sum_n_Reals. induction n as [|n IH]; cbn [sum_f_R0]; [|rewrite <- IH]; unfold paired_term.
      * simpl. field.
      * rewrite S_INR. pose proof (pos_INR n). simpl. field. lra.
  - replace (1 / 2) with (1 / 2 - 0) at 1 by lra.
    apply is_lim_seq_minus'; [apply is_lim_seq_const | apply is_lim_seq_geom; rewrite Rabs_pos_eq; lra].
Qed.

Theorem mumme_sa_3_1_paired_series :
  refutes eq (- 0.25 ^ 2 * Series (paired_term 0.25)) (ln (1 + 0.25) - 0.25) (-0.03125) (-0.0268564).
Proof.
  rewrite (is_series_unique _ _ (paired_series_telescopes 0.25 ltac:(lra))).
  assert (0.22314355 <= ln (1 + 0.25) <= 0.22314356) by (split; interval). refute.
Qed.

(* Lemma 2. *)

Definition normal_density (sigma x : R) := exp (- x ^ 2 / (2 * sigma ^ 2)) / (sigma * sqrt (2 * PI)).

Definition entropy_density (sigma x : R) := - normal_density sigma x * log2 (normal_density sigma x).

(* (A.4): the limit of the integrals over [-r, r]. *)
Definition normal_entropy (sigma : R) : R := Lim (fun r => RInt (entropy_density sigma) (- r) r) p_infty.

Lemma entropy_density_eq x :
  entropy_density 1 x = exp (- x ^ 2 / 2) * ((x ^ 2 / 2 + ln (sqrt (2 * PI))) / (sqrt (2 * PI) * ln 2)).
Proof.
  assert (0 < sqrt (2 * PI)) by interval. pose proof ln2_positive.
  unfold entropy_density, normal_density, log2.
  rewrite pow1, Rmult_1_r, Rmult_1_l, ln_div, ln_exp by auto using exp_pos.
  field. lra.
Qed.

Lemma entropy_density_integrable a b : ex_RInt (entropy_density 1) a b.
Proof.
  eapply ex_RInt_ext; [intros x _; symmetry; apply entropy_density_eq|].
  apply (@ex_RInt_continuous R_CompleteNormedModule). intros x _.
  apply (@ex_derive_continuous R_AbsRing R_NormedModule). now auto_derive.
Qed.

(* Outside [-1, 1] the integrand is at most |x|^3 exp(-x^2/2), whose integral is elementary. *)
Lemma entropy_tail s a b : s = 1 \/ s = -1 -> a <= b -> 1 <= s * a -> 1 <= s * b ->
  let tail x := - s * (x ^ 2 + 2) * exp (- x ^ 2 / 2) in 0 <= RInt (entropy_density 1) a b <= tail b - tail a.
Proof.
  intros S L A B tail. pose proof (entropy_density_integrable a b) as I.
  assert (Bound : forall x, a < x < b -> 0 <= entropy_density 1 x <= exp (- x ^ 2 / 2) * (s * x ^ 3)).
  { intros x X. rewrite entropy_density_eq. pose proof (exp_pos (- x ^ 2 / 2)).
    assert (1 <= s * x) by (destruct S; subst; lra).
    assert (1 <= x ^ 2 <= s * x ^ 3) by (destruct S; subst; split; nra).
    assert (0 <= ln (sqrt (2 * PI)) <= 1) by (split; interval). assert (1.5 <= sqrt (2 * PI) * ln 2) by interval.
    split; [apply Rmult_le_pos, Rle_div_r | apply Rmult_le_compat_l, Rle_div_l]; try lra. nra. }
  split; [apply RInt_ge_0; auto; apply Bound|].
  apply (is_RInt_le _ _ a b _ _ L (RInt_correct _ _ _ I)) with (2 := fun x X => proj2 (Bound x X)).
  apply (is_RInt_derive tail); intros x _.
  - unfold tail. auto_derive; [easy | simpl; unfold Rdiv; field].
  - apply (@ex_derive_continuous R_AbsRing R_NormedModule). now auto_derive.
Qed.

Lemma entropy_integral_between r : 7 <= r -> 2.047095 <= RInt (entropy_density 1) (- r) r <= 2.047097.
Proof.
  intros L.
  rewrite <- (RInt_Chasles _ (- r) 7 r), <- (RInt_Chasles _ (- r) (-7) 7) by apply entropy_density_integrable.
  assert (2.047095 <= RInt (entropy_density 1) (-7) 7 <= 2.047096).
  { rewrite (RInt_ext _ _ _ _ (fun x _ => entropy_density_eq x)). integral with (i_prec 50). }
  pose proof (entropy_tail (-1) (- r) (-7)) as Left. pose proof (entropy_tail 1 7 r) as Right. cbv beta zeta in *.
  replace ((- r) ^ 2) with (r ^ 2) in Left by ring. replace ((-7) ^ 2) with (7 ^ 2) in Left by ring.
  assert (0 <= (r ^ 2 + 2) * exp (- r ^ 2 / 2)) by (apply Rmult_le_pos; [nra | left; apply exp_pos]).
  assert (exp (- 7 ^ 2 / 2) <= 1e-10) by interval. unfold plus. cbn -[RInt pow]. lra.
Qed.

Theorem mumme_lem2_normal_entropy : refutes eq (normal_entropy 1) (1 / 2 * log2 (2 * PI * 1 ^ 2)) 2.0471 1.32575.
Proof.
  assert (2.047095 <= normal_entropy 1 <= 2.047097).
  { unfold normal_entropy, Lim. set (u := fun n : nat => RInt _ _ _).
    assert (E : eventually (fun n => 2.047095 <= u n <= 2.047097)).
    { exists 7%nat. intros n N. apply entropy_integral_between. apply le_INR in N. simpl in *. lra. }
    pose proof (Lim_seq_le_loc _ u (filter_imp _ _ (fun n => @proj1 _ _) E)) as Lo.
    pose proof (Lim_seq_le_loc u _ (filter_imp _ _ (fun n => @proj2 _ _) E)) as Hi.
    rewrite Lim_seq_const in Lo, Hi. now destruct (Lim_seq u). }
  assert (1.325748 <= 1 / 2 * log2 (2 * PI * 1 ^ 2) <= 1.325749) by (unfold log2; split; interval). refute.
Qed.
