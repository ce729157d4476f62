locals {
  topic_arn = "arn:aws:sns:us-east-1:123456789012:ops"
}

resource "aws_codedeploy_deployment_group" "it" {
  app_name                    = "shop"
  deployment_group_name       = local.name
  service_role_arn            = local.role_arn
  autoscaling_groups          = ["fleet"]
  outdated_instances_strategy = "IGNORE"
  termination_hook_enabled    = true
  tags                        = local.tags
  alarm_configuration { # needed
    enabled                   = true
    ignore_poll_alarm_failure = true
    alarms                    = ["slow"] # needed
  }
  auto_rollback_configuration { # needed
    enabled = true
    events  = ["DEPLOYMENT_FAILURE"] # needed
  }
  ec2_tag_filter {
    key   = "Tier"
    type  = "KEY_AND_VALUE"
    value = "front"
  }
  on_premises_instance_tag_filter {
    key   = "Rack"
    type  = "KEY_AND_VALUE"
    value = "north"
  }
  load_balancer_info {
    elb_info {
      name = "classic"
    }
    target_group_info {
      name = "modern"
    }
  }
  trigger_configuration {
    trigger_events     = ["DeploymentFailure"]
    trigger_name       = "failures"
    trigger_target_arn = local.topic_arn
  }
}

resource "aws_codedeploy_deployment_group" "it_blue_green" {
  app_name               = "shop"
  deployment_group_name  = local.name
  service_role_arn       = local.role_arn
  deployment_config_name = "CodeDeployDefault.ECSAllAtOnce"
  ec2_tag_set {
    ec2_tag_filter {
      key   = "Tier"
      type  = "KEY_AND_VALUE"
      value = "front"
    }
  }
  deployment_style { # needed
    deployment_option = "WITH_TRAFFIC_CONTROL"
    deployment_type   = "BLUE_GREEN"
  }
  blue_green_deployment_config { # needed
    deployment_ready_option { # needed
      action_on_timeout    = "STOP_DEPLOYMENT" # needed
      wait_time_in_minutes = 10
    }
    green_fleet_provisioning_option {
      action = "DISCOVER_EXISTING"
    }
    terminate_blue_instances_on_deployment_success { # needed
      action                           = "TERMINATE" # needed
      termination_wait_time_in_minutes = 15
    }
  }
  ecs_service {
    cluster_name = "shop"
    service_name = "front"
  }
  load_balancer_info {
    target_group_pair_info {
      prod_traffic_route {
        listener_arns = ["arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/web/1/2"]
      }
      test_traffic_route {
        listener_arns = ["arn:aws:elasticloadbalancing:us-east-1:123456789012:listener/app/web/1/3"]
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
