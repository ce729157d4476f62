variable "name" { default = "busy" }

resource "aws_autoscaling_policy" "up" {
  name                   = var.name
  autoscaling_group_name = "web"
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 2
  cooldown               = 120
}

resource "aws_autoscaling_schedule" "night" {
  scheduled_action_name  = "night"
  autoscaling_group_name = "web"
  recurrence             = "0 22 * * *"
  min_size               = -1
  desired_capacity       = 1
  max_size               = 3
}

output "arn" { value = aws_autoscaling_policy.up.arn }
