Version: 1
ResourceType: {From: data.aws_ecr_image, To: Custom::Lookup}
AnyRegion: true
Let:
  registry: first(self.registry_id, account)
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ecr:DescribeImages], On: '"arn:${partition}:ecr:${region}:${registry}:repository/${self.repository_name}"'}
Constants: {Service: ecr, Operation: describe_images, Select: imageDetails}
Properties:
  repository_name: Parameters.repositoryName
  registry_id: Parameters.registryId
  image_tag: Parameters.imageIds.0.imageTag
  image_digest: Parameters.imageIds.0.imageDigest
  most_recent: {To: Latest, Value: 'value ? "imagePushedAt" : null'}
Checks:
  - When: '!given(self.image_digest)'
    Code: differs
    Warning: the image is looked up when the stack is made and when the data source changes, and not at each update as by Terraform; give the parameter to move to another
Attributes:
  id: {Value: found("imageDigest")}
  image_digest: {Value: found("imageDigest")}
  registry_id: {Value: registry}
  image_tags: {Value: found_list("imageTags")}
  image_uri: {Value: '"${registry}.dkr.ecr.${region}.${dns_suffix}/${self.repository_name}@${found("imageDigest")}"'}
