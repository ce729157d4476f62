resource "aws_batch_compute_environment" "spot" {
  name         = "spot"
  type         = "MANAGED"
  state        = "ENABLED"
  service_role = "arn:aws:iam::111122223333:role/app"
  update_policy {
    job_execution_timeout_minutes = 30
    terminate_jobs_on_update      = false
  }
  compute_resources {
    type                = "SPOT"
    allocation_strategy = "BEST_FIT"
    bid_percentage      = 60
    desired_vcpus       = 2
    max_vcpus           = 16
    ec2_key_pair        = "ops"
    image_id            = "ami-0a1b2c3d"
    instance_role       = "ecsInstanceRole"
    instance_type       = ["optimal"]
    security_group_ids  = ["sg-0a1b2c3d"]
    subnets             = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
    spot_iam_fleet_role = "arn:aws:iam::111122223333:role/app"
    ec2_configuration {
      image_type        = "ECS_AL2023"
      image_id_override = "ami-0a1b2c3d"
    }
    launch_template {
      launch_template_id = "lt-0a1b2c3d"
      version            = "1"
    }
    tags = { team = "web" }
  }
  tags = { team = "web" }
}

resource "aws_batch_compute_environment" "provider5" {
  compute_environment_name = "old"
  type                     = "MANAGED"
  compute_resources {
    type          = "EC2"
    max_vcpus     = 4
    instance_role = "ecsInstanceRole"
    instance_type = ["optimal"]
    subnets       = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
    launch_template {
      launch_template_name = "jobs"
    }
  }
}

resource "aws_batch_job_queue" "jobs" {
  name                  = "jobs"
  priority              = 1
  state                 = "ENABLED"
  scheduling_policy_arn = "arn:aws:batch:us-east-1:111122223333:scheduling-policy/fair"
  compute_environment_order {
    order               = 1
    compute_environment = aws_batch_compute_environment.spot.arn
  }
  job_state_time_limit_action {
    action           = "CANCEL"
    max_time_seconds = 600
    reason           = "CAPACITY:INSUFFICIENT_INSTANCE_CAPACITY"
    state            = "RUNNABLE"
  }
  tags = { team = "web" }
}

resource "aws_batch_job_queue" "provider5" {
  name                 = "old"
  priority             = 1
  state                = "ENABLED"
  compute_environments = [aws_batch_compute_environment.provider5.arn]
}

resource "aws_batch_job_definition" "job" {
  name                  = "job"
  type                  = "container"
  parameters            = { mode = "fast" }
  platform_capabilities = ["EC2"]
  propagate_tags        = true
  scheduling_priority   = 1
  container_properties  = jsonencode({ image = "busybox", command = ["true"], resourceRequirements = [{ type = "VCPU", value = "1" }, { type = "MEMORY", value = "512" }], volumes = [{ name = "tmp", host = { sourcePath = "/tmp" } }] })
  timeout {
    attempt_duration_seconds = 600
  }
  retry_strategy {
    attempts = 2
    evaluate_on_exit {
      action           = "RETRY"
      on_exit_code     = "1"
      on_reason        = "*"
      on_status_reason = "Host*"
    }
  }
  tags = { team = "web" }
}
