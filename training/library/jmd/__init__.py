"""The joint multi-domain model of Saha et al. (2019): its study, and the small pack."""
