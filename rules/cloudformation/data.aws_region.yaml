Version: 1
ResourceType: {From: data.aws_region}
Properties:
  name: {Harmless: what is read follows from it}
  endpoint: {Unsupported: only the provider knows the region of an endpoint}
Known:
  id: 'can(self.endpoint) ? null : try(self.region, self.name, region)'
  name: 'can(self.endpoint) ? null : try(self.region, self.name, region)'
  region: 'can(self.endpoint) ? null : try(self.region, self.name, region)'
Answers: {region: id}
