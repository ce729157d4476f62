resource "aws_ecr_repository" "app" {
  name                 = "app"
  force_delete         = true
  image_tag_mutability = "IMMUTABLE_WITH_EXCLUSION"
  image_scanning_configuration {
    scan_on_push = true
  }
  encryption_configuration {
    encryption_type = "KMS"
    kms_key         = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  }
  image_tag_mutability_exclusion_filter {
    filter      = "latest*"
    filter_type = "WILDCARD"
  }
  tags = { team = "web" }
}

resource "aws_ecr_lifecycle_policy" "app" {
  repository = aws_ecr_repository.app.name
  policy     = jsonencode({ rules = [{ rulePriority = 1, selection = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 30 }, action = { type = "expire" } }] })
}

resource "aws_ecr_repository_policy" "app" {
  repository = "app"
  policy     = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::111122223333:role/app" }, Action = "ecr:BatchGetImage" }] })
}

resource "aws_ecr_pull_through_cache_rule" "hub" {
  ecr_repository_prefix      = "hub"
  upstream_registry_url      = "registry.example.com"
  upstream_repository_prefix = "library"
  credential_arn             = "arn:aws:secretsmanager:us-east-1:111122223333:secret:ecr-pullthroughcache/app-a1b2c3"
  custom_role_arn            = "arn:aws:iam::111122223333:role/app"
}

resource "aws_ecr_registry_scanning_configuration" "all" {
  scan_type = "BASIC"
  rule {
    scan_frequency = "SCAN_ON_PUSH"
    repository_filter {
      filter      = "*"
      filter_type = "WILDCARD"
    }
  }
}

resource "aws_ecs_cluster" "main" {
  name = "main"
  setting {
    name  = "containerInsights"
    value = "enabled"
  }
  service_connect_defaults {
    namespace = "main"
  }
  configuration {
    execute_command_configuration {
      kms_key_id = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      logging    = "OVERRIDE"
      log_configuration {
        cloud_watch_encryption_enabled = true
        cloud_watch_log_group_name     = "exec"
        s3_bucket_name                 = "logs"
        s3_key_prefix                  = "exec"
        s3_bucket_encryption_enabled   = true
      }
    }
    managed_storage_configuration {
      kms_key_id                           = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
      fargate_ephemeral_storage_kms_key_id = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
  }
  tags = { team = "web" }
}

resource "aws_ecs_cluster" "provider3" {
  name               = "old"
  capacity_providers = ["FARGATE"]
  default_capacity_provider_strategy {
    capacity_provider = "FARGATE"
    weight            = 1
  }
}

resource "aws_ecs_capacity_provider" "hosts" {
  name = "hosts"
  auto_scaling_group_provider {
    auto_scaling_group_arn         = "hosts"
    managed_draining               = "ENABLED"
    managed_termination_protection = "DISABLED"
    managed_scaling {
      status                    = "ENABLED"
      target_capacity           = 90
      instance_warmup_period    = 60
      minimum_scaling_step_size = 1
      maximum_scaling_step_size = 4
    }
  }
  tags = { team = "web" }
}

resource "aws_ecs_cluster_capacity_providers" "main" {
  cluster_name       = aws_ecs_cluster.main.name
  capacity_providers = [aws_ecs_capacity_provider.hosts.name]
}

resource "aws_ecs_task_definition" "web" {
  family                   = "web"
  cpu                      = 256
  memory                   = 512
  network_mode             = "awsvpc"
  ipc_mode                 = "task"
  pid_mode                 = "task"
  execution_role_arn       = "arn:aws:iam::111122223333:role/app"
  task_role_arn            = "arn:aws:iam::111122223333:role/app"
  requires_compatibilities = ["EC2"]
  enable_fault_injection   = false
  container_definitions    = jsonencode([{ name = "web", image = "${aws_ecr_repository.app.repository_url}:1", essential = true, portMappings = [{ containerPort = 80, name = "http" }], environment = [{ name = "EMPTY", value = "" }], mountPoints = [], linuxParameters = { capabilities = { drop = ["ALL"] } }, dockerLabels = { team = "web" }, logConfiguration = { logDriver = "awslogs", options = { awslogs-group = "web", awslogs-region = "us-east-1" } } }])
  ephemeral_storage {
    size_in_gib = 30
  }
  runtime_platform {
    cpu_architecture        = "ARM64"
    operating_system_family = "LINUX"
  }
  placement_constraints {
    type       = "memberOf"
    expression = "attribute:tier == web"
  }
  proxy_configuration {
    container_name = "web"
    type           = "APPMESH"
    properties     = { AppPorts = "80" }
  }
  volume {
    name                = "host"
    host_path           = "/data"
    configure_at_launch = false
  }
  volume {
    name = "docker"
    docker_volume_configuration {
      scope         = "shared"
      autoprovision = true
      driver        = "local"
      driver_opts   = { type = "tmpfs" }
      labels        = { team = "web" }
    }
  }
  volume {
    name = "efs"
    efs_volume_configuration {
      file_system_id          = "fs-0a1b2c3d"
      root_directory          = "/"
      transit_encryption      = "ENABLED"
      transit_encryption_port = 2999
      authorization_config {
        access_point_id = "fsap-0a1b2c3d"
        iam             = "ENABLED"
      }
    }
  }
  tags = { team = "web" }
}

resource "aws_ecs_service" "web" {
  name                               = "web"
  cluster                            = aws_ecs_cluster.main.id
  task_definition                    = aws_ecs_task_definition.web.arn
  desired_count                      = 2
  platform_version                   = "LATEST"
  availability_zone_rebalancing      = "ENABLED"
  enable_ecs_managed_tags            = true
  enable_execute_command             = true
  health_check_grace_period_seconds  = 30
  propagate_tags                     = "NONE"
  deployment_maximum_percent         = 150
  deployment_minimum_healthy_percent = 50
  deployment_circuit_breaker {
    enable   = true
    rollback = true
  }
  alarms {
    alarm_names = ["errors"]
    enable      = true
    rollback    = true
  }
  deployment_configuration {
    strategy             = "ROLLING"
    bake_time_in_minutes = 5
  }
  deployment_controller {
    type = "ECS"
  }
  capacity_provider_strategy {
    capacity_provider = "FARGATE"
    base              = 1
    weight            = 1
  }
  load_balancer {
    container_name   = "web"
    container_port   = 80
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0a1b"
  }
  network_configuration {
    subnets          = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
    security_groups  = ["sg-0a1b2c3d"]
    assign_public_ip = true
  }
  service_connect_configuration {
    enabled   = true
    namespace = "main"
    log_configuration {
      log_driver = "awslogs"
      options    = { awslogs-group = "proxy" }
      secret_option {
        name       = "token"
        value_from = "arn:aws:secretsmanager:us-east-1:111122223333:secret:ecr-pullthroughcache/app-a1b2c3"
      }
    }
    service {
      port_name             = "http"
      discovery_name        = "web"
      ingress_port_override = 8080
      client_alias {
        port     = 80
        dns_name = "web"
      }
      timeout {
        idle_timeout_seconds        = 60
        per_request_timeout_seconds = 30
      }
    }
  }
  tags = { team = "web" }
}

resource "aws_ecs_service" "hosts" {
  name            = "hosts"
  task_definition = "${aws_ecs_task_definition.web.family}:${aws_ecs_task_definition.web.revision}"
  launch_type     = "EC2"
  iam_role        = "arn:aws:iam::111122223333:role/app"
  load_balancer {
    container_name = "web"
    container_port = 80
    elb_name       = "classic"
  }
  ordered_placement_strategy {
    type  = "binpack"
    field = "cpu"
  }
  placement_constraints {
    type       = "memberOf"
    expression = "attribute:tier == web"
  }
  service_registries {
    registry_arn   = "arn:aws:servicediscovery:us-east-1:111122223333:service/srv-0a1b"
    port           = 80
    container_name = "web"
    container_port = 80
  }
}

resource "aws_ecs_service" "agent" {
  name                = "agent"
  task_definition     = "agent:1"
  scheduling_strategy = "DAEMON"
}

resource "aws_ecs_task_set" "blue" {
  cluster          = aws_ecs_cluster.main.id
  service          = "external"
  task_definition  = aws_ecs_task_definition.web.arn
  external_id      = "blue"
  launch_type      = "FARGATE"
  platform_version = "LATEST"
  scale {
    unit  = "PERCENT"
    value = 50
  }
  load_balancer {
    container_name   = "web"
    container_port   = 80
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0a1b"
  }
  network_configuration {
    subnets          = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
    security_groups  = ["sg-0a1b2c3d"]
    assign_public_ip = true
  }
  tags = { team = "web" }
}

resource "aws_appautoscaling_target" "web" {
  service_namespace  = "ecs"
  resource_id        = "service/${aws_ecs_cluster.main.name}/${aws_ecs_service.web.name}"
  scalable_dimension = "ecs:service:DesiredCount"
  min_capacity       = 1
  max_capacity       = 4
  role_arn           = "arn:aws:iam::111122223333:role/app"
  suspended_state {
    dynamic_scaling_in_suspended  = true
    dynamic_scaling_out_suspended = false
    scheduled_scaling_suspended   = false
  }
}

resource "aws_appautoscaling_policy" "step" {
  name               = "step"
  service_namespace  = aws_appautoscaling_target.web.service_namespace
  resource_id        = aws_appautoscaling_target.web.resource_id
  scalable_dimension = aws_appautoscaling_target.web.scalable_dimension
  step_scaling_policy_configuration {
    adjustment_type          = "PercentChangeInCapacity"
    cooldown                 = 60
    metric_aggregation_type  = "Average"
    min_adjustment_magnitude = 1
    step_adjustment {
      metric_interval_lower_bound = 0
      metric_interval_upper_bound = 10
      scaling_adjustment          = 10
    }
    step_adjustment {
      metric_interval_lower_bound = 10
      scaling_adjustment          = 50
    }
  }
}

resource "aws_appautoscaling_policy" "requests" {
  name               = "requests"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.web.service_namespace
  resource_id        = aws_appautoscaling_target.web.resource_id
  scalable_dimension = aws_appautoscaling_target.web.scalable_dimension
  target_tracking_scaling_policy_configuration {
    target_value       = 100
    disable_scale_in   = true
    scale_in_cooldown  = 60
    scale_out_cooldown = 30
    predefined_metric_specification {
      predefined_metric_type = "ALBRequestCountPerTarget"
      resource_label         = "app/web/0a1b/targetgroup/web/0a1b"
    }
  }
}

resource "aws_appautoscaling_policy" "custom" {
  name               = "custom"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.web.service_namespace
  resource_id        = aws_appautoscaling_target.web.resource_id
  scalable_dimension = aws_appautoscaling_target.web.scalable_dimension
  target_tracking_scaling_policy_configuration {
    target_value = 5
    customized_metric_specification {
      metric_name = "Backlog"
      namespace   = "App"
      statistic   = "Average"
      unit        = "Count"
      dimensions {
        name  = "Queue"
        value = "jobs"
      }
    }
  }
}

resource "aws_appautoscaling_scheduled_action" "night" {
  name               = "night"
  service_namespace  = aws_appautoscaling_target.web.service_namespace
  resource_id        = aws_appautoscaling_target.web.resource_id
  scalable_dimension = aws_appautoscaling_target.web.scalable_dimension
  schedule           = "cron(0 22 * * ? *)"
  scalable_target_action {
    min_capacity = 0
    max_capacity = 1
  }
}
