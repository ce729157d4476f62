Version: 1
ResourceType: {From: data.aws_ecr_repository, To: Custom::Lookup}
AnyRegion: true
Let:
  registry: first(self.registry_id, account)
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ecr:DescribeRepositories], On: '"arn:${partition}:ecr:${region}:${registry}:repository/${self.name}"'}
Constants: {Service: ecr, Operation: describe_repositories, Select: repositories}
Properties:
  name: {To: Parameters.repositoryNames, Value: '[value]'}
  registry_id: Parameters.registryId
Attributes:
  id: {Value: self.name}
  arn: {Value: '"arn:${partition}:ecr:${region}:${registry}:repository/${self.name}"'}
  registry_id: {Value: registry}
  repository_url: {Value: '"${registry}.dkr.ecr.${region}.${dns_suffix}/${self.name}"'}
  image_tag_mutability: {Value: found("imageTagMutability")}
