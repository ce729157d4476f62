resource "aws_iam_role" "it" {
  name                  = "Role-${local.name}"
  path                  = "/service/"
  description           = "Runs the reports"
  assume_role_policy    = local.trust
  max_session_duration  = 7200
  permissions_boundary  = "arn:aws:iam::123456789012:policy/boundary"
  managed_policy_arns   = [aws_iam_policy.main.arn]
  force_detach_policies = true
  tags                  = local.tags
  inline_policy {
    name   = "read-reports"
    policy = local.policy
  }
}

resource "aws_iam_role" "it_prefix" {
  name_prefix        = "worker-" # needed
  assume_role_policy = local.trust
  inline_policy { # needed
  }
}
