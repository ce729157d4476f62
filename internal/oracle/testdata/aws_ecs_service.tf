# The cluster does not exist: the provider crashes on the emulator's answer about a service that does.
resource "aws_ecs_service" "it" {
  name                               = local.name
  cluster                            = "absent" # needed
  task_definition                    = "web:3"  # needed
  desired_count                      = 4
  platform_version                   = "1.4.0"
  availability_zone_rebalancing      = "ENABLED"
  enable_ecs_managed_tags            = true
  enable_execute_command             = true
  health_check_grace_period_seconds  = 45
  propagate_tags                     = "SERVICE"
  deployment_maximum_percent         = 150
  deployment_minimum_healthy_percent = 50
  tags                               = local.tags
  deployment_circuit_breaker {
    enable   = true
    rollback = true
  }
  alarms {
    alarm_names = ["errors"]
    enable      = true
    rollback    = false
  }
  deployment_configuration {
    strategy             = "BLUE_GREEN"
    bake_time_in_minutes = 12
  }
  deployment_controller {
    type = "ECS"
  }
  capacity_provider_strategy {
    capacity_provider = "FARGATE"
    base              = 2
    weight            = 30
  }
  load_balancer {
    container_name   = "web"
    container_port   = 8080
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef"
  }
  network_configuration {
    subnets          = ["subnet-0123456789abcdef0"]
    security_groups  = ["sg-0123456789abcdef0"]
    assign_public_ip = true
  }
  service_connect_configuration {
    enabled   = true
    namespace = "shop"
    log_configuration {
      log_driver = "awslogs"
      options    = { awslogs-group = "proxy" }
      secret_option {
        name       = "token"
        value_from = "arn:aws:ssm:us-east-1:123456789012:parameter/token"
      }
    }
    service {
      port_name             = "http"
      discovery_name        = "front"
      ingress_port_override = 8090
      client_alias {
        port     = 80
        dns_name = "front.shop"
      }
      timeout {
        idle_timeout_seconds        = 75
        per_request_timeout_seconds = 20
      }
    }
  }
}

resource "aws_ecs_service" "it_hosts" {
  name            = local.name
  cluster         = "absent" # needed
  task_definition = "web:3"  # needed
  launch_type     = "EC2"
  iam_role        = local.role_arn
  propagate_tags  = "NONE"
  load_balancer {
    container_name = "web"
    container_port = 8080
    elb_name       = "classic"
  }
  ordered_placement_strategy {
    type  = "binpack"
    field = "cpu"
  }
  ordered_placement_strategy {
    type  = "spread"
    field = "host"
  }
  placement_constraints {
    type       = "memberOf"
    expression = "attribute:tier == web"
  }
  service_registries {
    registry_arn   = "arn:aws:servicediscovery:us-east-1:123456789012:service/srv-0123"
    port           = 8070
    container_name = "web"
    container_port = 8080
  }
}

resource "aws_ecs_service" "it_connect" {
  name            = local.name
  cluster         = "absent" # needed
  task_definition = "web:3"  # needed
  service_connect_configuration { # needed
    enabled = true
    service { # needed
      port_name = "http"
      timeout { # needed
        idle_timeout_seconds = 75 # needed
      }
    }
    service { # needed
      port_name = "grpc"
      timeout { # needed
        per_request_timeout_seconds = 20 # needed
      }
    }
  }
}

resource "aws_ecs_service" "it_daemon" {
  name                               = local.name
  cluster                            = "absent"  # needed
  task_definition                    = "agent:3" # needed
  scheduling_strategy                = "DAEMON"  # needed
  desired_count                      = 4
  deployment_maximum_percent         = 100
  deployment_minimum_healthy_percent = 50
}
