(* Limits as t decreases to 0. *)

Definition T f l := limit1_in f (fun t => 0 < t) l 0.

Lemma T_spec f l : T f l <-> forall e, 0 < e -> exists d, 0 < d /\ forall t, 0 < t < d -> Rabs (f t - l) < e.
Proof.
  split; intros F e E; destruct (F e E) as (d & P & B); exists d; (split; [easy|]); simpl in *; unfold R_dist in *;
  intros t I; apply B; split_Rabs; lra.
Qed.

Lemma T_of_C {f} : C f 0 -> T f (f 0).
Proof. apply limit1_imp. intros t P. split; [easy | lra]. Qed.

Lemma T_add {f g a b} : T f a -> T g b -> T (fun t => f t + g t) (a + b).
Proof. apply limit_plus. Qed.

Lemma T_mul {f g a b} : T f a -> T g b -> T (fun t => f t * g t) (a * b).
Proof. apply limit_mul. Qed.

Lemma T_quotient {f a} : D f 0 a -> f 0 = 0 -> T (fun t => f t * / t ^ 1) a.
Proof.
  intros F Z. apply T_spec. intros e E. destruct (F e E) as [[d P] B]. exists d. split; [easy|]. intros t I.
  specialize (B t). rewrite Rplus_0_l, Z, Rminus_0_r in B. rewrite pow_1. apply B; simpl; split_Rabs; lra.
Qed.

(* h tends to 0 at minus infinity. *)
Definition vanishes h := forall e, 0 < e -> exists m, forall u, u < m -> Rabs (h u) < e.

Lemma exp_vanishes : vanishes exp.
Proof.
  intros e E. exists (ln e). intros u U. rewrite Rabs_pos_eq, <- (exp_ln e) by (easy || left; apply exp_pos).
  now apply exp_increasing.
Qed.

Lemma T_vanishing {h g a} n : vanishes h -> T g a -> a < 0 -> T (fun t => h (g t * / t ^ S n)) 0.
Proof.
  rewrite !T_spec. intros V G A e E. destruct (V e E) as [m M], (G (- a / 2)) as (d & P & B); [lra|].
  pose proof (Rle_abs (- m)). pose proof (Rabs_pos (- m)). set (k := Rabs (- m)) in *.
  exists (Rmin d (Rmin 1 (- a / 2 / (k + 1)))). split; [repeat apply Rmin_case; try apply Rdiv_lt_0_compat; lra|].
  intros t [Q I]. apply Rmin_Rgt in I as [I J]. apply Rmin_Rgt in J as [J K]. apply Rlt_div_r in K; [|lra].
  specialize (B t ltac:(lra)). pose proof (pow_lt t n Q). pose proof (pow_incr t 1 n ltac:(lra)) as L.
  rewrite pow1 in L. rewrite Rminus_0_r. apply M, Rlt_div_l; simpl; [nra|].
  assert (0 < t * t ^ n <= t) by nra. assert (g t < a / 2) by (split_Rabs; lra). nra.
Qed.

(* The four kinds of end, each with its own t. *)

Lemma above_finite {g l} f (a b : R) : T g l -> (forall x, a < x -> x < b -> f x = g (x - a)) -> a < b -> above a f l.
Proof.
  rewrite T_spec. intros G F L e y E Y. destruct (G e E) as (d & P & B). simpl in *.
  assert (exists x, a < x < b /\ x < y /\ x < a + d) as (x & ?).
  { exists ((a + Rmin b (Rmin y (a + d))) / 2). unfold Rmin. repeat destruct Rle_dec; lra. }
  exists x. rewrite F by lra. repeat split; try apply B; lra.
Qed.

Lemma below_finite {g l} f (a b : R) : T g l -> (forall x, a < x -> x < b -> f x = g (b - x)) -> a < b -> below b f l.
Proof.
  intros G F L e y E Y. destruct (above_finite (fun x => f (- x)) (- b) (- a) G) with (e := e) (b := - y) as (x & ?);
  simpl in *; try lra; [intros; rewrite F by lra; f_equal; lra | exists (- x); lra].
Qed.

Lemma below_infinite {g l} f (a : R) : T g l -> (forall x, a < x -> True -> -1 + x > 0 -> f x = g (/ x ^ 1)) -> below p_infty f l.
Proof.
  rewrite T_spec. intros G F e y E _. destruct (G e E) as (d & P & B).
  assert (exists x, a < x /\ 1 < x /\ y < x /\ / d < x) as (x & ? & ? & ? & X).
  { exists (Rabs a + Rabs y + Rabs (/ d) + 2). split_Rabs; lra. }
  exists x. rewrite F, pow_1 by (trivial; lra). repeat split; [easy|]. apply B. split; [apply Rinv_0_lt_compat; lra|].
  rewrite <- (Rinv_inv d). apply Rinv_lt_contravar; [pose proof (Rinv_0_lt_compat d P); nra | easy].
Qed.

Lemma above_infinite {g l} f (b : R) : T g l -> (forall x, True -> x < b -> 1 + x < 0 -> f x = g (/ (- x) ^ 1)) -> above m_infty f l.
Proof.
  intros G F e y E _. destruct (below_infinite (fun x => f (- x)) (- b) G) with (e := e) (a := - y) as (x & ?);
  try easy; [intros; rewrite F, Ropp_involutive by (trivial; lra); lra | exists (- x); simpl; lra].
Qed.
