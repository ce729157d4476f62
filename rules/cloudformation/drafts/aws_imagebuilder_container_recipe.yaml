Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_container_recipe, To: AWS::ImageBuilder::ContainerRecipe}
Properties:
  component:
    To: Components
    Type: List
    Schema:
      component_arn: ComponentArn
      parameter:
        To: Parameters
        Type: List
        Schema:
          name: Name
  container_type: ContainerType
  description: Description
  dockerfile_template_data: DockerfileTemplateData
  dockerfile_template_uri: DockerfileTemplateUri
  instance_configuration:
    To: InstanceConfiguration
    Type: Map
    Schema:
      block_device_mapping:
        To: BlockDeviceMappings
        Type: List
        Schema:
          device_name: DeviceName
          ebs:
            To: Ebs
            Type: Map
            Schema:
              iops: Iops
              kms_key_id: KmsKeyId
              snapshot_id: SnapshotId
              throughput: Throughput
              volume_size: VolumeSize
              volume_type: VolumeType
          virtual_name: VirtualName
      image: Image
  kms_key_id: KmsKeyId
  name: Name
  parent_image: ParentImage
  platform_override: PlatformOverride
  tags: Tags
  target_repository:
    To: TargetRepository
    Type: Map
    Schema:
      repository_name: RepositoryName
      service: Service
  version: Version
  working_directory: WorkingDirectory
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: component.parameter.value, instance_configuration.block_device_mapping.ebs.delete_on_termination, instance_configuration.block_device_mapping.ebs.encrypted, instance_configuration.block_device_mapping.no_device
