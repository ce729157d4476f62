Version: 1
Draft: true
ResourceType: {From: alicloud_cr_ee_repo, To: ALIYUN::CR::Repository}
Properties:
  detail: Detail
  instance_id: InstanceId
  repo_type: RepoType
  summary: Summary
  tag_immutability: TagImmutability
Attributes:
  repo_id: RepoId
# Unmapped: name, namespace
