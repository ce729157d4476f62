Version: 1
ResourceType: {From: alicloud_cr_ee_repo, To: ALIYUN::CR::Repository}
Properties:
  instance_id: InstanceId
  namespace: RepoNamespace
  name: RepoName
  repo_type: RepoType
  summary: Summary
  detail: Detail
  tag_immutability: TagImmutability
Attributes:
  repo_id: RepoId
  id: {Value: '"${self.instance_id}:${self.namespace}:${att("RepoName")}"'}
