Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_image_recipe, To: AWS::ImageBuilder::ImageRecipe}
Properties:
  ami_tags: AmiTags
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
  description: Description
  name: Name
  parent_image: ParentImage
  tags: Tags
  version: Version
  working_directory: WorkingDirectory
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: block_device_mapping.ebs.delete_on_termination, block_device_mapping.ebs.encrypted, block_device_mapping.no_device, component.parameter.value, systems_manager_agent, user_data_base64
