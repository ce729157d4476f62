resource "aws_batch_job_definition" "it" {
  name                  = local.name
  type                  = "container"
  parameters            = { mode = "fast" }
  platform_capabilities = ["EC2"]
  propagate_tags        = true
  scheduling_priority   = 7
  tags                  = local.tags
  container_properties  = local.container # needed
  timeout {
    attempt_duration_seconds = 600
  }
  retry_strategy {
    attempts = 3
    evaluate_on_exit {
      action           = "retry"
      on_exit_code     = "137"
      on_reason        = "Out*"
      on_status_reason = "Host*"
    }
  }
}

locals {
  container = jsonencode({
    image                = "job:1"
    command              = ["run"]
    environment          = [{ name = "STAGE", value = "live" }]
    resourceRequirements = [{ type = "VCPU", value = "2" }, { type = "MEMORY", value = "512" }]
    volumes              = [{ name = "scratch", host = { sourcePath = "/tmp" } }]
  })
}
