Version: 1
ResourceType: {From: aws_ecr_registry_scanning_configuration, To: AWS::ECR::RegistryScanningConfiguration}
Properties:
  scan_type: ScanType
Set:
  Rules: >-
    given(self.rule) ? [for r in self.rule : {ScanFrequency = r.scan_frequency, RepositoryFilters = [for f in r.repository_filter :
    {Filter = f.filter, FilterType = f.filter_type}]}] : keep([])
Attributes:
  id: {Value: account}
  registry_id: {Value: account}
