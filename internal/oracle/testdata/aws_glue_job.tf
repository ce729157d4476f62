resource "aws_glue_job" "it" {
  name                      = local.name
  description               = "Loads the lake"
  role_arn                  = local.role_arn
  default_arguments         = { "--mode" = "full" }
  non_overridable_arguments = { "--job-language" = "python" }
  execution_class           = "FLEX"
  glue_version              = "4.0"
  job_mode                  = "SCRIPT"
  job_run_queuing_enabled   = true
  max_retries               = 3
  number_of_workers         = 12
  worker_type               = "G.1X"
  timeout                   = 70
  security_configuration    = "sealed"
  connections               = ["network"]
  tags                      = local.tags
  command {
    script_location = "s3://scripts/load.py"
    python_version  = "3"
  }
  execution_property { # needed
    max_concurrent_runs = 14
  }
  notification_property {
    notify_delay_after = 15
  }
}

resource "aws_glue_job" "it_stream" {
  name               = local.name
  role_arn           = local.role_arn
  max_capacity       = 16
  maintenance_window = "Sun:3"
  command {
    name            = "gluestreaming"
    runtime         = "Ray2.4"
    script_location = "s3://scripts/stream.py"
  }
}
