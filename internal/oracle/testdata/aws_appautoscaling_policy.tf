resource "aws_appautoscaling_policy" "it" {
  name               = "steps"
  service_namespace  = "dynamodb"
  resource_id        = "table/${local.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  step_scaling_policy_configuration { # needed
    adjustment_type          = "PercentChangeInCapacity" # needed
    cooldown                 = 90
    metric_aggregation_type  = "Maximum"
    min_adjustment_magnitude = 2
    step_adjustment {
      metric_interval_lower_bound = 0
      metric_interval_upper_bound = 10
      scaling_adjustment          = 25
    }
  }
}

resource "aws_appautoscaling_policy" "it_target" {
  name               = "target"
  service_namespace  = "dynamodb"
  resource_id        = "table/${local.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  policy_type        = "TargetTrackingScaling" # needed
  target_tracking_scaling_policy_configuration { # needed
    target_value       = 70
    disable_scale_in   = true
    scale_in_cooldown  = 120
    scale_out_cooldown = 45
    predefined_metric_specification { # needed
      predefined_metric_type = "DynamoDBReadCapacityUtilization"
      resource_label         = "orders"
    }
  }
}

resource "aws_appautoscaling_policy" "it_custom" {
  name               = "custom"
  service_namespace  = "dynamodb"
  resource_id        = "table/${local.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  policy_type        = "TargetTrackingScaling" # needed
  target_tracking_scaling_policy_configuration { # needed
    target_value = 70
    customized_metric_specification { # needed
      metric_name = "Backlog" # needed
      namespace   = "Shop"    # needed
      statistic   = "Average" # needed
      unit        = "Count"
      dimensions {
        name  = "Queue"
        value = "orders"
      }
    }
  }
}
