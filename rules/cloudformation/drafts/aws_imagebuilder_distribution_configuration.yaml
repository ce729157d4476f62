Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_distribution_configuration, To: AWS::ImageBuilder::DistributionConfiguration}
Properties:
  description: Description
  distribution:
    To: Distributions
    Type: List
    Schema:
      ami_distribution_configuration:
        To: AmiDistributionConfiguration
        Type: Map
        Schema:
          ami_tags: AmiTags
          description: Description
          kms_key_id: KmsKeyId
          launch_permission:
            To: LaunchPermissionConfiguration
            Type: Map
            Schema:
              organization_arns: OrganizationArns
              organizational_unit_arns: OrganizationalUnitArns
              user_groups: UserGroups
              user_ids: UserIds
          name: Name
          target_account_ids: TargetAccountIds
      container_distribution_configuration:
        To: ContainerDistributionConfiguration
        Type: Map
        Schema:
          container_tags: ContainerTags
          description: Description
          target_repository:
            To: TargetRepository
            Type: Map
            Schema:
              repository_name: RepositoryName
              service: Service
      fast_launch_configuration:
        To: FastLaunchConfigurations
        Type: List
        Schema:
          account_id: AccountId
          enabled: Enabled
          launch_template:
            To: LaunchTemplate
            Type: Map
            Schema:
              launch_template_id: LaunchTemplateId
              launch_template_name: LaunchTemplateName
              launch_template_version: LaunchTemplateVersion
          max_parallel_launches: MaxParallelLaunches
          snapshot_configuration:
            To: SnapshotConfiguration
            Type: Map
            Schema:
              target_resource_count: TargetResourceCount
      launch_template_configuration:
        To: LaunchTemplateConfigurations
        Type: List
        Schema:
          account_id: AccountId
          launch_template_id: LaunchTemplateId
      license_configuration_arns: LicenseConfigurationArns
      region: Region
      ssm_parameter_configuration:
        To: SsmParameterConfigurations
        Type: List
        Schema:
          ami_account_id: AmiAccountId
          data_type: DataType
          parameter_name: ParameterName
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: distribution.launch_template_configuration.default, distribution.s3_export_configuration
