resource "aws_batch_job_queue" "it" {
  name                  = local.name
  priority              = 7
  state                 = "DISABLED"
  scheduling_policy_arn = "arn:aws:batch:us-east-1:123456789012:scheduling-policy/fair"
  tags                  = local.tags
  compute_environment_order { # needed
    order               = 2
    compute_environment = "arn:aws:batch:us-east-1:123456789012:compute-environment/jobs"
  }
  job_state_time_limit_action {
    action           = "CANCEL"
    max_time_seconds = 900
    reason           = "CAPACITY:INSUFFICIENT_INSTANCE_CAPACITY"
    state            = "RUNNABLE"
  }
}
