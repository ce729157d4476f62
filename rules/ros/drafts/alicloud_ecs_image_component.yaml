Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_image_component, To: ALIYUN::ECS::ImageComponent}
Properties:
  component_type: ComponentType
  content: Content
  description: Description
  image_component_name: Name
  resource_group_id: ResourceGroupId
  system_type: SystemType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: ImageComponentId
# Unmapped: component_version
