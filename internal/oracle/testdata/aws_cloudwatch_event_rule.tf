resource "aws_cloudwatch_event_bus" "main" {
  name = "${local.name}-main"
}

resource "aws_cloudwatch_event_rule" "it" {
  name           = local.name # needed
  description    = "New orders"
  event_bus_name = aws_cloudwatch_event_bus.main.name
  event_pattern  = jsonencode({ source = ["shop"] }) # needed
  role_arn       = local.role_arn
  state          = "DISABLED"
  tags           = local.tags
}

resource "aws_cloudwatch_event_rule" "it_schedule" {
  name                = local.name      # needed
  schedule_expression = "rate(2 hours)" # needed
  is_enabled          = true
}
