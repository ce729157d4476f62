resource "aws_iam_service_linked_role" "it" {
  aws_service_name = "autoscaling.amazonaws.com"
  custom_suffix    = local.name
  description      = "Scales the workers"
}
