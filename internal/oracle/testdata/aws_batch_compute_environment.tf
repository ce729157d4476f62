resource "aws_batch_compute_environment" "it" {
  name         = local.name # needed
  type         = "MANAGED"
  state        = "DISABLED"
  service_role = local.role_arn
  tags         = local.tags
  compute_resources { # needed
    type                = "SPOT"
    allocation_strategy = "best_fit_progressive"
    bid_percentage      = 60
    desired_vcpus       = 4
    min_vcpus           = 2
    max_vcpus           = 16
    ec2_key_pair        = "operators"
    image_id            = "ami-12c6146b"
    instance_role       = "arn:aws:iam::123456789012:instance-profile/jobs"
    instance_type       = ["m5.large"]
    security_group_ids  = ["sg-0123456789abcdef0"]
    subnets             = ["subnet-0123456789abcdef0"]
    spot_iam_fleet_role = "arn:aws:iam::123456789012:role/fleet"
    tags                = { Use = "jobs" }
    ec2_configuration {
      image_type        = "ECS_AL2023"
      image_id_override = "ami-0123abcd"
    }
    launch_template {
      launch_template_id = "lt-0123456789abcdef0"
      version            = "7"
    }
  }
}

resource "aws_batch_compute_environment" "it_fargate" {
  name  = local.name # needed
  type  = "managed"
  state = "enabled"
  compute_resources { # needed
    type               = "fargate"
    max_vcpus          = 16
    security_group_ids = ["sg-0123456789abcdef0"]
    subnets            = ["subnet-0123456789abcdef0"]
  }
}

resource "aws_batch_compute_environment" "it_policy" {
  name         = local.name # needed
  type         = "UNMANAGED"
  service_role = aws_iam_role.main.arn # needed
  update_policy { # needed
    job_execution_timeout_minutes = 45   # needed
    terminate_jobs_on_update      = true # needed
  }
}
