resource "aws_autoscaling_group" "it" {
  name                      = local.name
  min_size                  = 0
  max_size                  = 9
  desired_capacity          = 1
  desired_capacity_type     = "units"
  vpc_zone_identifier       = [aws_subnet.a.id] # needed
  health_check_type         = "ELB"
  health_check_grace_period = 120
  default_cooldown          = 200
  default_instance_warmup   = 45
  capacity_rebalance        = true
  max_instance_lifetime     = 90000
  protect_from_scale_in     = true
  service_linked_role_arn   = local.role_arn
  termination_policies      = ["OldestInstance"]
  enabled_metrics           = ["GroupMinSize"]
  wait_for_capacity_timeout = "0" # needed
  launch_template { # needed
    id      = aws_launch_template.main.id # needed
    version = "1"
  }
  tag {
    key                 = "Team"
    value               = "platform"
    propagate_at_launch = true
  }
  instance_maintenance_policy {
    min_healthy_percentage = 90
    max_healthy_percentage = 130
  }
  availability_zone_distribution {
    capacity_distribution_strategy = "balanced-only"
  }
  warm_pool {
    min_size                    = 2
    max_group_prepared_capacity = 5
    pool_state                  = "Running"
    instance_reuse_policy {
      reuse_on_scale_in = true
    }
  }
}

resource "aws_autoscaling_group" "it_mixed" {
  name                      = local.name # needed
  min_size                  = 0
  max_size                  = 9
  availability_zones        = ["us-east-1a"] # needed
  target_group_arns         = ["arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef"]
  load_balancers            = ["classic"]
  placement_group           = "close"
  wait_for_capacity_timeout = "0" # needed
  mixed_instances_policy { # needed
    instances_distribution { # needed
      on_demand_allocation_strategy            = "lowest-price"
      on_demand_base_capacity                  = 2
      on_demand_percentage_above_base_capacity = 25
      spot_allocation_strategy                 = "lowest-price" # needed
      spot_max_price                           = "0.02"
      spot_instance_pools                      = 3
    }
    launch_template {
      launch_template_specification {
        launch_template_id = "lt-0123456789abcdef0" # needed
        version            = "7"                    # needed
      }
      override {
        instance_type     = "m5.large"
        weighted_capacity = "4"
      }
      override {
        instance_requirements {
          vcpu_count {
            min = 2
            max = 16
          }
          memory_mib {
            min = 2048
            max = 65536
          }
          memory_gib_per_vcpu {
            min = 1.5
            max = 9
          }
          accelerator_count {
            min = 1
            max = 3
          }
          accelerator_total_memory_mib {
            min = 1000
            max = 9000
          }
          baseline_ebs_bandwidth_mbps {
            min = 100
            max = 900
          }
          network_bandwidth_gbps {
            min = 2.5
            max = 25
          }
          network_interface_count {
            min = 4
            max = 7
          }
          total_local_storage_gb {
            min = 50
            max = 500
          }
          accelerator_manufacturers                        = ["nvidia"]
          accelerator_names                                = ["t4"]
          accelerator_types                                = ["gpu"]
          excluded_instance_types                          = ["t2.*"]
          bare_metal                                       = "excluded"
          burstable_performance                            = "included"
          cpu_manufacturers                                = ["amd"]
          instance_generations                             = ["current"]
          local_storage                                    = "required"
          local_storage_types                              = ["ssd"]
          require_hibernate_support                        = true
          on_demand_max_price_percentage_over_lowest_price = 30
          spot_max_price_percentage_over_lowest_price      = 70
        }
      }
    }
  }
}

resource "aws_autoscaling_group" "it_empty" {
  name                      = local.name # needed
  min_size                  = 0
  max_size                  = 9
  availability_zones        = ["us-east-1a"] # needed
  wait_for_capacity_timeout = "0"            # needed
  mixed_instances_policy { # needed
    instances_distribution { # needed
    }
    launch_template {
      launch_template_specification {
        launch_template_name = "workers" # needed
        version              = "7"       # needed
      }
    }
  }
}

resource "aws_autoscaling_group" "it_hook" {
  name_prefix               = "hooked-" # needed
  min_size                  = 0
  max_size                  = 9
  availability_zones        = ["us-east-1a"]                     # needed
  launch_configuration      = aws_launch_configuration.main.name # needed
  wait_for_capacity_timeout = "0"                                # needed
  initial_lifecycle_hook { # needed
    name                  = "drain"
    lifecycle_transition  = "autoscaling:EC2_INSTANCE_TERMINATING"
    default_result        = "CONTINUE"
    heartbeat_timeout     = 600
    notification_metadata = "workers"
  }
}

resource "aws_launch_template" "main" {
  image_id      = "ami-12c6146b"
  instance_type = "t3.small"
}

resource "aws_launch_configuration" "main" {
  image_id      = "ami-12c6146b"
  instance_type = "t3.small"
}
