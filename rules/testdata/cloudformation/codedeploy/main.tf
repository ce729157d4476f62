locals {
  listener = "arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/1/2"
  role     = "arn:aws:iam::111122223333:role/app"
  topic    = "arn:aws:sns:us-east-1:111122223333:ops"
}

resource "aws_codedeploy_app" "web" {
  name = "web"
}

resource "aws_codedeploy_app" "ecs" {
  name             = "ecs"
  compute_platform = "ECS"
  tags             = { Team = "web" }
}

resource "aws_codedeploy_deployment_group" "web" {
  deployment_group_name       = "web"
  service_role_arn            = local.role
  app_name                    = aws_codedeploy_app.web.name
  autoscaling_groups          = ["web"]
  outdated_instances_strategy = "IGNORE"
  termination_hook_enabled    = true
  tags                        = { Team = "web" }
  alarm_configuration {
    enabled                   = true
    ignore_poll_alarm_failure = true
    alarms                    = ["slow"]
  }
  auto_rollback_configuration {
    enabled = true
    events  = ["DEPLOYMENT_FAILURE"]
  }
  ec2_tag_filter {
    key   = "Team"
    type  = "KEY_AND_VALUE"
    value = "web"
  }
  on_premises_instance_tag_filter {
    key   = "Team"
    type  = "KEY_AND_VALUE"
    value = "web"
  }
  load_balancer_info {
    elb_info {
      name = "web"
    }
  }
  trigger_configuration {
    trigger_events     = ["DeploymentFailure"]
    trigger_name       = "ops"
    trigger_target_arn = local.topic
  }
}

resource "aws_codedeploy_deployment_group" "tagged" {
  deployment_group_name = "tagged"
  service_role_arn      = local.role
  app_name              = aws_codedeploy_app.web.name
  ec2_tag_set {
    ec2_tag_filter {
      key   = "Team"
      type  = "KEY_AND_VALUE"
      value = "web"
    }
  }
  load_balancer_info {
    target_group_info {
      name = "web"
    }
  }
  blue_green_deployment_config {
    green_fleet_provisioning_option {
      action = "DISCOVER_EXISTING"
    }
  }
}

resource "aws_codedeploy_deployment_group" "ecs" {
  deployment_group_name  = "ecs"
  service_role_arn       = local.role
  app_name               = aws_codedeploy_app.ecs.name
  deployment_config_name = "CodeDeployDefault.ECSAllAtOnce"
  deployment_style {
    deployment_option = "WITH_TRAFFIC_CONTROL"
    deployment_type   = "BLUE_GREEN"
  }
  blue_green_deployment_config {
    deployment_ready_option {
      action_on_timeout    = "STOP_DEPLOYMENT"
      wait_time_in_minutes = 10
    }
    terminate_blue_instances_on_deployment_success {
      action                           = "TERMINATE"
      termination_wait_time_in_minutes = 5
    }
  }
  ecs_service {
    cluster_name = "app"
    service_name = "web"
  }
  load_balancer_info {
    target_group_pair_info {
      prod_traffic_route {
        listener_arns = [local.listener]
      }
      test_traffic_route {
        listener_arns = [local.listener]
      }
      target_group {
        name = "blue"
      }
      target_group {
        name = "green"
      }
    }
  }
}
