resource "aws_lambda_capacity_provider" "it" {
  name                             = local.name
  kms_key_arn                      = local.key_arn
  tags                             = local.tags
  capacity_provider_scaling_config = [{ max_vcpu_count = 32, scaling_mode = "Manual", scaling_policies = [{ predefined_metric_type = "LambdaCapacityProviderAverageCPUUtilization", target_value = 55 }] }]
  instance_requirements            = [{ architectures = ["x86_64"], allowed_instance_types = ["m7i.large"], excluded_instance_types = null }]
  permissions_config { # needed
    capacity_provider_operator_role_arn = local.role_arn
  }
  vpc_config { # needed
    subnet_ids         = ["subnet-0a1b2c3d"]
    security_group_ids = ["sg-0a1b2c3d"]
  }
}
