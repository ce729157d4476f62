Version: 1
ResourceType: {From: aws_ecr_repository, To: Custom::Repository}
Helper:
  Kind: call
  Allow: [{Actions: [ecr:CreateRepository, ecr:DeleteRepository], On: '"arn:${partition}:ecr:${region}:${account}:repository/${self.name}"'}]
Constants:
  Service: ecr
  Create.Action: CreateRepository
  Delete.Action: DeleteRepository
  Data.Uri: repository.repositoryUri
Properties:
  name: {To: [Identity, Create.Parameters.repositoryName, Delete.Parameters.repositoryName]}
  force_delete: Delete.Parameters.force
Attributes:
  repository_url: Uri
