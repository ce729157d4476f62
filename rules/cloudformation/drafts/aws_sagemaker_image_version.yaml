Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_image_version, To: AWS::SageMaker::ImageVersion}
Properties:
  aliases: Aliases
  base_image: BaseImage
  horovod: Horovod
  image_name: ImageName
  job_type: JobType
  ml_framework: MLFramework
  processor: Processor
  programming_lang: ProgrammingLang
  release_notes: ReleaseNotes
  vendor_guidance: VendorGuidance
Attributes:
  arn: ImageVersionArn
  container_image: ContainerImage
  image_arn: ImageArn
  version: Version
