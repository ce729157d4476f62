Version: 1
ResourceType: {From: aws_lambda_capacity_provider, To: AWS::Lambda::CapacityProvider}
Properties:
  name: CapacityProviderName
  kms_key_arn: KmsKeyArn
  capacity_provider_scaling_config:
    To: CapacityProviderScalingConfig
    Type: Map
    Schema:
      max_vcpu_count: MaxVCpuCount
      scaling_mode: ScalingMode
      scaling_policies:
        To: ScalingPolicies
        Type: List
        Schema:
          predefined_metric_type: PredefinedMetricType
          target_value: TargetValue
  instance_requirements:
    To: InstanceRequirements
    Type: Map
    Schema:
      allowed_instance_types: AllowedInstanceTypes
      architectures: Architectures
      excluded_instance_types: ExcludedInstanceTypes
  permissions_config:
    To: PermissionsConfig
    Type: Map
    Schema:
      capacity_provider_operator_role_arn: CapacityProviderOperatorRoleArn
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
Checked: {Against: requests}
