resource "aws_sns_topic_policy" "it" {
  arn    = aws_sns_topic.main.arn
  policy = local.policy
}
