Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_image_pipeline, To: ALIYUN::ECS::ImagePipeline}
Properties:
  add_account: AddAccount
  base_image: BaseImage
  base_image_type: BaseImageType
  build_content: BuildContent
  delete_instance_on_failure: DeleteInstanceOnFailure
  description: Description
  image_name: ImageName
  instance_type: InstanceType
  internet_max_bandwidth_out: InternetMaxBandwidthOut
  name: Name
  resource_group_id: ResourceGroupId
  system_disk_size: SystemDiskSize
  tags: {To: Tags, Handler: tags_dict_to_list}
  to_region_id: ToRegionId
  vswitch_id: VSwitchId
Attributes:
  id: ImagePipelineId
