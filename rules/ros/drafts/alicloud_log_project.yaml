Version: 1
Draft: true
ResourceType: {From: alicloud_log_project, To: ALIYUN::SLS::Project}
Properties:
  description: Description
  name: Name
  project_name: Name
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: Name
  project_name: Name
# Unmapped: policy
