(* The normal distribution function. That it lies between 0 and 1 is Gauss's integral. *)

Definition gauss x := RInt (fun t => exp (- t ^ 2 / 2)) 0 x.

Ltac smooth := intros; apply (@ex_derive_continuous R_AbsRing R_NormedModule); auto_derive; repeat split; try nra.

Lemma gauss_integrable a b : ex_RInt (fun t => exp (- t ^ 2 / 2)) a b.
Proof. apply (@ex_RInt_continuous R_CompleteNormedModule). smooth. Qed.

Lemma D_gauss x : D gauss x (exp (- x ^ 2 / 2)).
Proof.
  apply is_derive_Reals, (is_derive_RInt (fun t => exp (- t ^ 2 / 2)) gauss 0); [|smooth].
  apply filter_forall. intros. apply (@RInt_correct R_CompleteNormedModule), gauss_integrable.
Qed.

Lemma sqrt_2PI : 0 < sqrt (2 * PI).
Proof. apply sqrt_lt_R0, Rgt_2PI_0. Qed.

Lemma D_Phi {f x a} : D f x a -> D (fun t => Phi (f t)) x (exp (- f x ^ 2 / 2) / sqrt (2 * PI) * a).
Proof.
  intros F. apply (derivable_pt_lim_comp f Phi _ _ _ F).
  apply (D_eq (D_add (D_const _ _) (D_mul (D_gauss _) (D_const _ _)))). unfold Rdiv. ring.
Qed.

Lemma D_zero f : (forall x, D f x 0) -> forall x, f x = f 0.
Proof. intros F x. destruct (MVT_abs f (fun _ => 0) 0 x) as (t & E & _); [easy|]. rewrite Rabs_R0 in E. split_Rabs; lra. Qed.

Lemma Phi_order a b : keeps_order Phi a b.
Proof.
  assert (L : forall x y, x < y -> Phi x < Phi y).
  { intros x y L. destruct (MVT_cor2 Phi _ x y L (fun t _ => D_Phi (D_id t))) as (t & E & _).
    pose proof (Rdiv_lt_0_compat _ _ (exp_pos (- t ^ 2 / 2)) sqrt_2PI). nra. }
  repeat split; auto. now intros ->.
Qed.

Lemma Phi_opposite x : Phi x = 1 - Phi (-1 * x).
Proof.
  enough (E : Phi x + Phi (-1 * x) = Phi 0 + Phi (-1 * 0)) by (rewrite Rmult_0_r, Phi_0 in E; lra).
  apply (D_zero (fun x => Phi x + Phi (-1 * x))). intros t.
  apply (D_eq (D_add (D_Phi (D_id t)) (D_Phi (D_mul (D_const _ _) (D_id t))))).
  replace ((-1 * t) ^ 2) with (t ^ 2); ring.
Qed.

Definition gauss_kernel x t := exp (- x ^ 2 * (1 + t ^ 2) / 2) / (1 + t ^ 2).

Lemma kernel_integrable x : ex_RInt (gauss_kernel x) 0 1.
Proof. apply (@ex_RInt_continuous R_CompleteNormedModule). unfold gauss_kernel. smooth. Qed.

Lemma D_kernel x : D (fun x => RInt (gauss_kernel x) 0 1) x (- exp (- x ^ 2 / 2) * gauss x).
Proof.
  assert (K : forall x t, is_derive (fun x => gauss_kernel x t) x (- exp (- x ^ 2 / 2) * (x * exp (- (x * t + 0) ^ 2 / 2)))).
  { intros y t. unfold gauss_kernel. auto_derive; [easy|].
    replace (- (y * (y * 1)) * _ * / 2) with (- y ^ 2 / 2 + - (y * t + 0) ^ 2 / 2) by field.
    rewrite exp_plus. field. nra. }
  apply is_derive_Reals. replace (_ * gauss x) with (RInt (fun t => Derive (fun x => gauss_kernel x t) x) 0 1).
  - apply is_derive_RInt_param; [apply filter_forall; eexists; apply K | | apply filter_forall, kernel_integrable].
    intros t _. eapply continuity_2d_pt_ext; [symmetry; apply is_derive_unique, K|]. cbn [pow]. unfold Rdiv.
    repeat first [ apply continuity_2d_pt_const | apply continuity_2d_pt_id1 | apply continuity_2d_pt_id2
      | apply continuity_2d_pt_mult | apply continuity_2d_pt_plus | apply continuity_2d_pt_opp
      | apply (continuity_1d_2d_pt_comp exp); [exact (C_of_D (derivable_pt_lim_exp _))|] ].
  - apply is_RInt_unique. eapply is_RInt_ext; [intros; symmetry; apply is_derive_unique, K|].
    apply (@is_RInt_scal R_NormedModule), (@is_RInt_comp_lin R_NormedModule (fun t => exp (- t ^ 2 / 2))).
    rewrite Rmult_0_r, Rmult_1_r, !Rplus_0_r. apply (@RInt_correct R_CompleteNormedModule), gauss_integrable.
Qed.

Lemma gauss_square x : gauss x * gauss x + 2 * RInt (gauss_kernel x) 0 1 = PI / 2.
Proof.
  rewrite (D_zero (fun x => gauss x * gauss x + 2 * RInt (gauss_kernel x) 0 1)).
  - unfold gauss. rewrite RInt_point, (is_RInt_unique (gauss_kernel 0) 0 1 (atan 1 - atan 0)).
    + rewrite atan_1, atan_0. unfold zero. simpl. lra.
    + apply (is_RInt_derive atan); [|unfold gauss_kernel; smooth]. intros t _. unfold gauss_kernel.
      replace (_ / 2) with 0 by field. rewrite exp_0. auto_derive; [easy | unfold Rsqr; field; nra].
  - intros t. apply (D_eq (D_add (D_mul (D_gauss t) (D_gauss t)) (D_mul (D_const 2 t) (D_kernel t)))). ring.
Qed.

Lemma Phi_tails x : 0 < Phi x * (1 - Phi x) <= exp (- x ^ 2 / 2).
Proof.
  assert (B : 0 < RInt (gauss_kernel x) 0 1 <= RInt (fun _ => exp (- x ^ 2 / 2)) 0 1).
  { split; [apply RInt_gt_0 | apply RInt_le]; auto using Rlt_0_1, Rle_0_1, kernel_integrable, @ex_RInt_const;
    unfold gauss_kernel; [intros; apply Rdiv_lt_0_compat; [apply exp_pos | nra] | smooth |].
    intros t _. apply Rle_div_l; [nra|]. pose proof (exp_pos (- x ^ 2 / 2)).
    destruct (exp_order (- x ^ 2 * (1 + t ^ 2) / 2) (- x ^ 2 / 2)) as (L & _ & E).
    assert (0 <= x ^ 2 * t ^ 2 /\ 0 <= exp (- x ^ 2 / 2) * t ^ 2) by (split; apply Rmult_le_pos; nra). lra. }
  rewrite RInt_const in B. change (scal ?a ?b) with (a * b) in B. pose proof sqrt_2PI. pose proof PI2_1.
  assert (E : Phi x * (1 - Phi x) = 1 / 4 - gauss x * gauss x / (sqrt (2 * PI) * sqrt (2 * PI))).
  { unfold Phi. fold (gauss x). field. lra. }
  rewrite sqrt_sqrt in E by lra. apply (f_equal (Rmult PI)) in E. pose proof (gauss_square x).
  replace (PI * (1 / 4 - _)) with (PI / 4 - gauss x * gauss x / 2) in E by (field; lra). nra.
Qed.

Lemma Phi_range x : 0 < Phi x < 1.
Proof. pose proof (Phi_tails x). nra. Qed.

Lemma Phi_vanishes : vanishes Phi.
Proof.
  intros e E. destruct (exp_vanishes (e / 2)) as [m M]; [lra|]. exists (Rmin m (-2)). intros u U.
  apply Rmin_Rgt in U as [? ?]. specialize (M (- u ^ 2 / 2) ltac:(nra)). destruct (Phi_order u 0) as [L _].
  rewrite Phi_0 in L. pose proof (Phi_tails u). pose proof (Phi_range u). split_Rabs; nra.
Qed.
