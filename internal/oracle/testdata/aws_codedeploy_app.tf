resource "aws_codedeploy_app" "it" {
  name             = local.name
  compute_platform = "ECS"
  tags             = local.tags
}
