resource "aws_appautoscaling_target" "it" {
  service_namespace  = "dynamodb"
  resource_id        = "table/${local.name}"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  min_capacity       = 2
  max_capacity       = 40
  role_arn           = local.role_arn
  suspended_state {
    dynamic_scaling_in_suspended = true
    scheduled_scaling_suspended  = true
  }
}
