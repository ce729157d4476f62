Version: 1
Draft: true
ResourceType: {From: aws_lakeformation_lf_tag, To: AWS::LakeFormation::Tag}
Properties:
  catalog_id: CatalogId
  key: TagKey
  values: TagValues
