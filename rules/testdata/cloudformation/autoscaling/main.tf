resource "aws_launch_template" "web" {
  image_id      = "ami-0123456789abcdef0"
  instance_type = "t3.small"
}

resource "aws_launch_configuration" "plain" {
  image_id      = "ami-0123456789abcdef0"
  instance_type = "t3.small"
}

resource "aws_launch_configuration" "named" {
  name             = "named"
  image_id         = "ami-0123456789abcdef0"
  instance_type    = "t3.small"
  user_data_base64 = base64encode("#!/bin/sh")
  root_block_device {
    volume_size           = 20
    volume_type           = "gp3"
    iops                  = 3000
    throughput            = 125
    encrypted             = true
    delete_on_termination = true
  }
}

resource "aws_launch_configuration" "full" {
  name_prefix                 = "web-"
  image_id                    = "ami-0123456789abcdef0"
  instance_type               = "t3.small"
  key_name                    = "deploy"
  iam_instance_profile        = "web"
  security_groups             = ["sg-0123456789abcdef0"]
  associate_public_ip_address = true
  ebs_optimized               = true
  placement_tenancy           = "default"
  spot_price                  = "0.01"
  enable_monitoring           = false
  user_data                   = "#!/bin/sh\n"
  metadata_options {
    http_endpoint               = "enabled"
    http_put_response_hop_limit = 2
    http_tokens                 = "required"
  }
  ebs_block_device {
    device_name           = "/dev/sdf"
    snapshot_id           = "snap-0123456789abcdef0"
    volume_size           = 50
    volume_type           = "gp3"
    iops                  = 3000
    throughput            = 250
    encrypted             = true
    delete_on_termination = false
  }
  ephemeral_block_device {
    device_name  = "/dev/sdb"
    virtual_name = "ephemeral0"
  }
  ephemeral_block_device {
    device_name = "/dev/sdc"
    no_device   = true
  }
}

resource "aws_autoscaling_group" "plain" {
  min_size             = 1
  max_size             = 1
  availability_zones   = ["us-east-1a"]
  launch_configuration = aws_launch_configuration.plain.name
  tags                 = [{ key = "Name", value = "plain", propagate_at_launch = true }]
}

resource "aws_autoscaling_group" "web" {
  name                      = "web"
  min_size                  = 1
  max_size                  = 4
  desired_capacity          = 2
  vpc_zone_identifier       = ["subnet-0123456789abcdef0"]
  load_balancers            = ["web"]
  target_group_arns         = ["arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde0"]
  health_check_type         = "ELB"
  health_check_grace_period = 60
  default_cooldown          = 120
  default_instance_warmup   = 30
  max_instance_lifetime     = 86400
  placement_group           = "spread"
  protect_from_scale_in     = true
  service_linked_role_arn   = "arn:aws:iam::111122223333:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"
  termination_policies      = ["OldestInstance", "Default"]
  enabled_metrics           = ["GroupMinSize"]
  launch_template {
    id      = aws_launch_template.web.id
    version = "$Latest"
  }
  tag {
    key                 = "Name"
    value               = "web"
    propagate_at_launch = true
  }
  tag {
    key                 = "Flag"
    value               = ""
    propagate_at_launch = false
  }
  initial_lifecycle_hook {
    name                    = "boot"
    lifecycle_transition    = "autoscaling:EC2_INSTANCE_LAUNCHING"
    default_result          = "CONTINUE"
    heartbeat_timeout       = 60
    notification_metadata   = "web"
    notification_target_arn = "arn:aws:sns:us-east-1:111122223333:hooks"
    role_arn                = "arn:aws:iam::111122223333:role/hooks"
  }
  instance_maintenance_policy {
    min_healthy_percentage = 90
    max_healthy_percentage = 120
  }
  availability_zone_distribution {
    capacity_distribution_strategy = "balanced-only"
  }
  capacity_reservation_specification {
    capacity_reservation_preference = "capacity-reservations-first"
    capacity_reservation_target {
      capacity_reservation_ids = ["cr-0123456789abcdef0"]
    }
  }
  instance_refresh {
    strategy = "Rolling"
  }
  warm_pool {
    min_size                    = 1
    max_group_prepared_capacity = 3
    pool_state                  = "Stopped"
    instance_reuse_policy {
      reuse_on_scale_in = true
    }
  }
}

resource "aws_autoscaling_group" "outside" {
  min_size            = 0
  max_size            = 1
  vpc_zone_identifier = ["subnet-0123456789abcdef0"]
  launch_template {
    name    = "shared"
    version = 3
  }
  capacity_reservation_specification {
    capacity_reservation_target {
      capacity_reservation_resource_group_arns = ["arn:aws:resource-groups:us-east-1:111122223333:group/hosts"]
    }
  }
}

resource "aws_autoscaling_group" "mixed" {
  name_prefix           = "mixed-"
  min_size              = 0
  max_size              = 8
  desired_capacity_type = "units"
  capacity_rebalance    = true
  context               = "reserved"
  vpc_zone_identifier   = ["subnet-0123456789abcdef0"]
  traffic_source {
    identifier = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde1"
    type       = "elbv2"
  }
  mixed_instances_policy {
    instances_distribution {
      on_demand_allocation_strategy            = "prioritized"
      on_demand_base_capacity                  = 1
      on_demand_percentage_above_base_capacity = 0
      spot_allocation_strategy                 = "lowest-price"
      spot_instance_pools                      = 2
      spot_max_price                           = "0.1"
    }
    launch_template {
      launch_template_specification {
        launch_template_id = aws_launch_template.web.id
      }
      override {
        instance_type     = "t3.large"
        weighted_capacity = "2"
        launch_template_specification {
          launch_template_id = aws_launch_template.web.id
          version            = aws_launch_template.web.latest_version
        }
      }
      override {
        instance_type     = "t4g.large"
        weighted_capacity = "2"
        launch_template_specification {
          launch_template_name = "arm"
          version              = "2"
        }
      }
    }
  }
}

resource "aws_autoscaling_group" "by_needs" {
  min_size            = 0
  max_size            = 8
  vpc_zone_identifier = ["subnet-0123456789abcdef0"]
  mixed_instances_policy {
    launch_template {
      launch_template_specification {
        launch_template_name = aws_launch_template.web.name
        version              = "$Latest"
      }
      override {
        instance_requirements {
          vcpu_count {
            min = 2
            max = 8
          }
          memory_mib {
            min = 4096
            max = 32768
          }
          memory_gib_per_vcpu {
            min = 2
            max = 8
          }
          accelerator_count {
            min = 1
            max = 2
          }
          accelerator_total_memory_mib {
            min = 1024
            max = 65536
          }
          baseline_ebs_bandwidth_mbps {
            min = 100
            max = 10000
          }
          network_bandwidth_gbps {
            min = 1
            max = 25
          }
          network_interface_count {
            min = 1
            max = 8
          }
          total_local_storage_gb {
            min = 10
            max = 1000
          }
          accelerator_manufacturers                        = ["nvidia"]
          accelerator_names                                = ["t4"]
          accelerator_types                                = ["gpu"]
          allowed_instance_types                           = ["g4dn.*"]
          bare_metal                                       = "excluded"
          burstable_performance                            = "excluded"
          cpu_manufacturers                                = ["intel"]
          instance_generations                             = ["current"]
          local_storage                                    = "required"
          local_storage_types                              = ["ssd"]
          require_hibernate_support                        = false
          on_demand_max_price_percentage_over_lowest_price = 20
          spot_max_price_percentage_over_lowest_price      = 50
        }
      }
      override {
        instance_requirements {
          vcpu_count {
            min = 2
          }
          memory_mib {
            min = 4096
          }
          excluded_instance_types                                 = ["t2.*"]
          max_spot_price_as_percentage_of_optimal_on_demand_price = 80
        }
      }
    }
  }
}

resource "aws_autoscaling_attachment" "classic" {
  autoscaling_group_name = aws_autoscaling_group.web.name
  elb                    = "admin"
}

resource "aws_autoscaling_attachment" "group" {
  autoscaling_group_name = aws_autoscaling_group.web.name
  lb_target_group_arn    = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde2"
}

resource "aws_autoscaling_attachment" "older" {
  autoscaling_group_name = aws_autoscaling_group.plain.id
  alb_target_group_arn   = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde3"
}

resource "aws_autoscaling_traffic_source_attachment" "mixed" {
  autoscaling_group_name = aws_autoscaling_group.mixed.id
  traffic_source {
    identifier = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde4"
    type       = "elbv2"
  }
}

resource "aws_autoscaling_notification" "all" {
  group_names   = [aws_autoscaling_group.web.name, aws_autoscaling_group.plain.name]
  notifications = ["autoscaling:EC2_INSTANCE_LAUNCH"]
  topic_arn     = "arn:aws:sns:us-east-1:111122223333:scaling"
}

resource "aws_autoscaling_lifecycle_hook" "warm" {
  name                    = "warm"
  autoscaling_group_name  = aws_autoscaling_group.web.name
  lifecycle_transition    = "autoscaling:EC2_INSTANCE_LAUNCHING"
  default_result          = "CONTINUE"
  heartbeat_timeout       = 60
  notification_metadata   = "web"
  notification_target_arn = "arn:aws:sns:us-east-1:111122223333:hooks"
  role_arn                = "arn:aws:iam::111122223333:role/hooks"
}

resource "aws_autoscaling_schedule" "morning" {
  scheduled_action_name  = "morning"
  autoscaling_group_name = aws_autoscaling_group.web.name
  min_size               = -1
  max_size               = 8
  desired_capacity       = 4
  recurrence             = "0 9 * * *"
  start_time             = "2040-01-01T00:00:00Z"
  end_time               = "2041-01-01T00:00:00Z"
  time_zone              = "Europe/Paris"
}

resource "aws_autoscaling_schedule" "night" {
  scheduled_action_name  = "night"
  autoscaling_group_name = aws_autoscaling_group.web.name
  recurrence             = "0 21 * * *"
}

resource "aws_autoscaling_policy" "simple" {
  name                     = "simple"
  autoscaling_group_name   = aws_autoscaling_group.web.name
  adjustment_type          = "PercentChangeInCapacity"
  scaling_adjustment       = 25
  min_adjustment_magnitude = 1
  cooldown                 = 120
}

resource "aws_autoscaling_policy" "steps" {
  name                      = "steps"
  autoscaling_group_name    = aws_autoscaling_group.web.name
  policy_type               = "StepScaling"
  adjustment_type           = "ChangeInCapacity"
  estimated_instance_warmup = 60
  metric_aggregation_type   = "Maximum"
  step_adjustment {
    scaling_adjustment          = 1
    metric_interval_lower_bound = 0
    metric_interval_upper_bound = 10.5
  }
  step_adjustment {
    scaling_adjustment          = 2
    metric_interval_lower_bound = 10.5
  }
}

resource "aws_autoscaling_policy" "requests" {
  name                   = "requests"
  autoscaling_group_name = aws_autoscaling_group.web.name
  policy_type            = "TargetTrackingScaling"
  target_tracking_configuration {
    target_value     = 100
    disable_scale_in = true
    predefined_metric_specification {
      predefined_metric_type = "ALBRequestCountPerTarget"
      resource_label         = "app/web/0123456789abcdef/targetgroup/web/0123456789abcdef"
    }
  }
}

resource "aws_autoscaling_policy" "custom" {
  name                   = "custom"
  autoscaling_group_name = aws_autoscaling_group.web.name
  policy_type            = "TargetTrackingScaling"
  target_tracking_configuration {
    target_value = 40
    customized_metric_specification {
      metric_name = "Busy"
      namespace   = "Web"
      period      = 60
      statistic   = "Average"
      unit        = "Percent"
      metric_dimension {
        name  = "Tier"
        value = "web"
      }
    }
  }
}

resource "aws_autoscaling_policy" "math" {
  name                   = "math"
  autoscaling_group_name = aws_autoscaling_group.web.name
  policy_type            = "TargetTrackingScaling"
  target_tracking_configuration {
    target_value = 10
    customized_metric_specification {
      period = 30
      metrics {
        id         = "half"
        expression = "jobs / 2"
        label      = "Half"
      }
      metrics {
        id          = "jobs"
        return_data = false
        metric_stat {
          period = 60
          stat   = "Sum"
          unit   = "Count"
          metric {
            metric_name = "Jobs"
            namespace   = "Web"
            dimensions {
              name  = "Tier"
              value = "web"
            }
          }
        }
      }
    }
  }
}

resource "aws_autoscaling_policy" "pair" {
  name                   = "pair"
  autoscaling_group_name = aws_autoscaling_group.web.name
  policy_type            = "PredictiveScaling"
  predictive_scaling_configuration {
    mode                         = "ForecastAndScale"
    max_capacity_breach_behavior = "IncreaseMaxCapacity"
    max_capacity_buffer          = 10
    scheduling_buffer_time       = 300
    metric_specification {
      target_value = 100
      predefined_metric_pair_specification {
        predefined_metric_type = "ALBRequestCount"
        resource_label         = "app/web/0123456789abcdef/targetgroup/web/0123456789abcdef"
      }
    }
  }
}

resource "aws_autoscaling_policy" "forecast" {
  name                   = "forecast"
  autoscaling_group_name = aws_autoscaling_group.web.name
  policy_type            = "PredictiveScaling"
  predictive_scaling_configuration {
    metric_specification {
      target_value = 100
      predefined_load_metric_specification {
        predefined_metric_type = "ALBTargetGroupRequestCount"
        resource_label         = "app/web/0123456789abcdef/targetgroup/web/0123456789abcdef"
      }
      predefined_scaling_metric_specification {
        predefined_metric_type = "ALBRequestCountPerTarget"
        resource_label         = "app/web/0123456789abcdef/targetgroup/web/0123456789abcdef"
      }
    }
  }
}

resource "aws_autoscaling_policy" "own_forecast" {
  name                      = "own-forecast"
  autoscaling_group_name    = aws_autoscaling_group.web.name
  policy_type               = "PredictiveScaling"
  estimated_instance_warmup = 0
  min_adjustment_magnitude  = 2
  predictive_scaling_configuration {
    metric_specification {
      target_value = 20
      customized_capacity_metric_specification {
        metric_data_queries {
          id          = "raw"
          return_data = false
          metric_stat {
            stat = "Sum"
            unit = "Count"
            metric {
              metric_name = "Workers"
              namespace   = "Web"
              dimensions {
                name  = "Tier"
                value = "web"
              }
            }
          }
        }
        metric_data_queries {
          id         = "filled"
          expression = "FILL(raw, 0)"
          label      = "Workers"
        }
      }
      customized_load_metric_specification {
        metric_data_queries {
          id          = "raw"
          return_data = false
          metric_stat {
            stat = "Sum"
            unit = "Count"
            metric {
              metric_name = "Jobs"
              namespace   = "Web"
              dimensions {
                name  = "Tier"
                value = "web"
              }
            }
          }
        }
        metric_data_queries {
          id         = "filled"
          expression = "FILL(raw, 0)"
          label      = "Jobs"
        }
      }
      customized_scaling_metric_specification {
        metric_data_queries {
          id          = "raw"
          return_data = false
          metric_stat {
            stat = "Sum"
            unit = "Count"
            metric {
              metric_name = "Backlog"
              namespace   = "Web"
              dimensions {
                name  = "Tier"
                value = "web"
              }
            }
          }
        }
        metric_data_queries {
          id         = "filled"
          expression = "FILL(raw, 0)"
          label      = "Backlog"
        }
      }
    }
  }
}

output "web" { value = "${aws_autoscaling_group.web.arn} ${aws_autoscaling_policy.simple.name}" }
