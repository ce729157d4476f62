Version: 1
ResourceType: {From: alicloud_cr_repo, To: ALIYUN::CR::Repository}
Properties:
  namespace: RepoNamespace
  name: RepoName
  repo_type: RepoType
  summary: Summary
  detail: Detail
Attributes:
  id: {Value: '"${att("RepoNamespace")}/${att("RepoName")}"'}
