resource "aws_cloudwatch_log_resource_policy" "it" {
  policy_name     = local.name # needed
  policy_document = local.policy
}

resource "aws_cloudwatch_log_resource_policy" "it_group" {
  resource_arn    = aws_cloudwatch_log_group.main.arn # needed
  policy_document = local.policy
}
